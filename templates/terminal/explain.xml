{% import "parts.xml" as parts %}
<document>
  <p>
    With {{ t.say(Section::Name) }},
    {% if t.is_labelled() %}{{ w.label }} is number {{ w.secret }}, and{% else %}{{ w.secret }}{% endif %}
    is {{ parts::on_cards(t, w) }}.
  </p>
  {{ parts::answers_table(t, w) }}
  {% if w.keys.is_empty() %}
    <p>With no keys to multiply, the answer is {{ w.secret }}.</p>
  {% else %}
    <p>{% if t.adds() %}Add{% else %}Multiply{% endif %} what the answers are worth:</p>
    <p class="working">{{ w.sum() }}</p>
  {% endif %}
  {% if t.deck.profile().base().is_some() %}<p>In base {{ t.base }}, {{ w.secret }} is written {{ w.numeral() }}.</p>{% endif %}
</document>
