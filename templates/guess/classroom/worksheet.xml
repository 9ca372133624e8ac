{% import "guess/parts.xml" as parts %}
{% import "guess/classroom/pieces.xml" as pieces %}

<document>
  <aside>
    <p>
      {{ t.say("worksheet-range") }}
      {% if t.is_for_beginners() %}{{ t.say("young-what-a-key-is") }}{% endif %}
      {% if t.allows_a_lie() %}
        {% if t.is_for_beginners() %}{{ t.say("young-one-suit") }}{% else %}{{ t.say("worksheet-even-suits") }}{% endif %}
      {% else if shows_cards %}
      {% else if t.adds() || t.is_for_beginners() %}{{ t.say("worksheet-keys").with("keys", t.key_list()) }}
      {% else %}{{ t.say("worksheet-prime-keys").with("keys", t.lang.abridged(t.keys().as_slice())) }}{% endif %}
      {% if t.has_colour_digits() %}
        {{ t.say("worksheet-rule-shapes") }}<br/>
        {% for hue in t.hues() %}{{ parts::multiplier(t, hue) }}&#8195;{% endfor %}
      {% else if t.adds() %}{{ t.say("worksheet-rule-add") }} {{ t.say("worksheet-rule-biggest") }}
      {% else %}{{ t.say("worksheet-rule-multiply") }}{% endif %}
    </p>
    {{ parts::shape_keys(t) }}
    {% if t.allows_a_lie() && !shows_cards %}{{ pieces::suits_and_keys(t) }}{% endif %}
  </aside>
  {% if shows_cards %}
    <figure>{% for card in t.cards() %}{{ parts::card(t, 0, loop.index0, card, true, true) }}{% endfor %}</figure>
  {% endif %}
  {% if t.is_labelled() %}{{ pieces::entries(t, t.picture_columns()) }}{% endif %}
  {% if let Some(secret) = self.example() %}{% let w = t.working(secret) %}
    <aside><p>{{ t.say_where("young-done-for-you", w) }}</p>{{ pieces::sum(t, w) }}</aside>
  {% endif %}
  {% if shows_cards %}<p>{{ t.say("young-then-check") }}</p>{% endif %}

  {% for question in questions %}{{ t.ask(question, false) }}{% endfor %}
</document>
