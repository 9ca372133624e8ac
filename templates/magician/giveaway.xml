{% import "parts.xml" as parts %}
{% import "magician/tables.xml" as tables %}
<document>
  <p>{{ t.say("giveaway-secret") }} {% if t.allows_a_lie() %}{{ t.say("giveaway-two-piles") }}{% endif %} {{ t.method() }}</p>
  {{ tables::multipliers(t) }}
  {% if !t.has_playing_cards() %}{{ tables::entries(t, columns) }}{% endif %}
</document>
