{% import "parts.xml" as parts %}
{% import "magician/marks.xml" as marks %}
<document title="{{ t.say("crib-title") }}">
  <p>{{ t.say("crib-heading").with("title", self.heading()) }} {{ t.method() }}</p>
  {% if t.has_colour_digits() %}
    <p class="working">{% for hue in t.hues() %}{{ parts::multiplier(t, hue) }}{% if !loop.last %}&#8195;{% endif %}{% endfor %}</p>
  {% endif %}
  {{ t.passage(Section::Reminder) }}
  {% if t.is_marked() %}
    <p>{{ t.say("crib-backs") }} {{ marks::how_to_read(t) }}</p>
    {{ marks::key_to_marks(t, 10, 6) }}
  {% else if !t.stacks() && !t.is_labelled() %}
    <p>{{ t.say("crib-keys").with("keys", t.key_list()) }}</p>
  {% endif %}
  {% if t.stacks() && t.companion().is_some() %}<p>{{ t.say("crib-two-stacks") }}</p>{% endif %}
  {% for trick in t.with_companion() %}{% if trick.is_labelled() && !t.stacks() %}
    {% if t.companion().is_some() %}<p>{{ t.say("crib-month") }}</p>{% endif %}
    {{ parts::numbered_list(trick, columns) }}
  {% endif %}{% endfor %}
</document>
