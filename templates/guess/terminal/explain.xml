{% import "guess/parts.xml" as parts %}
<document>
  <p>
    {% if t.is_labelled() %}{{ t.say_where("explain-entry", w).with("deck", t.deck_name()) }}
    {% else %}{{ t.say_where("explain-number", w).with("deck", t.deck_name()) }}{% endif %}
  </p>
  {{ parts::answers_table(t, w) }}
  {% if w.keys.is_empty() %}
    <p>{{ t.say("explain-no-keys").about(w) }}</p>
  {% else %}
    <p>{% if t.adds() %}{{ t.say("explain-add") }}{% else %}{{ t.say("explain-multiply") }}{% endif %}</p>
    <p class="working">{{ w.sum() }}</p>
  {% endif %}
  {% if t.deck.profile().base().is_some() %}<p>{{ t.say("explain-in-base").about(w).with("numeral", w.numeral()) }}</p>{% endif %}
</document>
