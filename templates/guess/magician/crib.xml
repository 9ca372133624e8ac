{% import "guess/parts.xml" as parts %}
{% import "guess/magician/marks.xml" as marks %}
{% import "guess/magician/tables.xml" as tables %}
<document title="{{ t.say("crib-title") }}">
  {% if !t.stacks() %}{% for trick in t.with_companion() %}{{ tables::entries(trick, columns) }}{% endfor %}{% endif %}
  {% if t.is_marked() %}{{ marks::key_to_marks(t, 9, 6) }}
  {% else if !t.stacks() && !t.is_labelled() %}
    <p class="working">{{ t.say("crib-keys").with("keys", t.key_list()) }}</p>
  {% endif %}
  {{ tables::multipliers(t) }}
  <p>{{ t.say("crib-heading").with("title", self.heading()) }} {{ t.method_for(Place::Crib) }}</p>
  {{ t.passage(Section::Reminder) }}
  {% if t.is_marked() %}<p>{{ t.say("crib-backs") }} {{ marks::how_to_read(t) }}</p>{% endif %}
</document>
