{% import "parts.xml" as parts %}
{% import "magician/tables.xml" as tables %}
<document>
  <p>
    {{ t.say("giveaway-secret") }}
    {% if t.allows_a_lie() %}{{ t.say("giveaway-catch-the-lie") }}
      {% if t.has_playing_cards() %}{{ t.say("crib-cards-are-numbers") }}
      {% else if t.is_labelled() %}{{ t.say("method-look-up") }}
      {% else if t.companion().is_some() %}{{ t.say("method-then-month") }}{% endif %}
    {% else %}{{ tables::method(t) }}{% endif %}
  </p>
  {{ tables::multipliers(t) }}
  {{ tables::entries(t, columns) }}
</document>
