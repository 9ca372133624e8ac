{% import "guess/parts.xml" as parts %}
{% import "guess/classroom/pieces.xml" as pieces %}

<document>
  {% if t.allows_a_lie() && !t.is_for_beginners() %}{{ pieces::suits_and_keys(t) }}
  {% else if t.deck.modulus().is_some() %}{{ parts::shape_keys(t) }}
  {% else %}
    <p>
      {{ t.say("ticket-keys").with("keys", t.key_list()).with("key-count", t.keys().len()) }}
      {% if t.has_colour_digits() %}{% for hue in t.hues() %}&#8195;{{ parts::multiplier(t, hue) }}{% endfor %}{% endif %}
    </p>
    {{ parts::shape_keys(t) }}
  {% endif %}
  {% for question in questions %}{{ t.ask(question, true) }}{% endfor %}
</document>
