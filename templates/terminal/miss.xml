<document>
  <p>
    Nothing in this text works for {{ pairs.get() }} pairs. The nearest run, from line {{ miss.line }}, manages
    {{ miss.steps.len() }} of the {{ pairs.get() - 1 }} step{{ (pairs.get() - 1)|pluralize }}{% if miss.steps.is_empty() %}.{% else %}:{% endif %}
  </p>
  {% if !miss.steps.is_empty() %}
    <p class="working">{% for step in miss.steps %}{% if !loop.first %} / {% endif %}{{ step.text }}{% endfor %}</p>
  {% endif %}
  <p>
    The next step needs {{ self::counts(*miss.pile) }} letters, but
    {% if miss.following.is_empty() %}the text ends there.{% else %}the text goes on: “{{ miss.following }}”{% endif %}
  </p>
</document>
