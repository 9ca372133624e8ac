{% import "parts.xml" as parts %}
{% import "classroom/pieces.xml" as pieces %}

<document>
  <p>
    <b>{{ t.say("ticket-name").with("letters", letters) }}</b>&#8195;{{ t.say("worksheet-name") }} {{ pieces::blank(t.lang, 75) }}
    &#8195;{{ t.options.sheet_code(*t.options.level) }}
  </p>
  {% if t.allows_a_lie() && !t.is_for_beginners() %}{{ pieces::suits_and_keys(t) }}
  {% else %}
    <p>
      {{ t.say("ticket-keys").with("keys", t.key_list()).with("key-count", t.keys().len()) }}
      {% if t.has_colour_digits() %}{% for hue in t.hues() %}&#8195;{{ parts::multiplier(t, hue) }}{% endfor %}{% endif %}
    </p>
  {% endif %}
  {% for question in questions %}{{ t.ask(question, true) }}{% endfor %}
</document>
