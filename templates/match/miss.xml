<document>
  <p>
    {{ lang.say("check-nothing-fits").with("pairs", pairs.get()) }}
    {{ lang.say("check-nearest").with("line", miss.line).with("done", miss.steps.len()).with("steps", pairs.get() - 1) }}
  </p>
  {% if !miss.steps.is_empty() %}
    <p class="working">{% for step in miss.steps %}{% if !loop.first %} / {% endif %}{{ step.text }}{% endfor %}</p>
  {% endif %}
  {% let needed = lang.endless(self::counts(*miss.pile, 4)) %}
  <p>
    {% if miss.following.is_empty() %}{{ lang.say("check-text-ends").with("counts", needed) }}
    {% else %}{{ lang.say("check-text-goes-on").with("counts", needed).with("text", miss.following) }}{% endif %}
  </p>
</document>
