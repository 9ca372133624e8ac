{% import "guess/parts.xml" as parts %}
{% import "guess/magician/tables.xml" as tables %}
<document>
  <p>{{ t.say("giveaway-secret") }} {{ t.method_for(Place::Giveaway) }}</p>
  {{ tables::multipliers(t) }}
  {{ tables::entries(t, columns) }}
</document>
