{% import "parts.xml" as parts %}
{% import "magician/marks.xml" as marks %}
<document title="Crib">
  <p><b><bdi>{% if let Some(title) = t.options.title %}{{ title }}{% else %}{{ t.invitation() }}{% endif %}</bdi>.</b> {{ t.method() }}</p>
  {% if t.has_colour_digits() %}
    <p class="working">{% for hue in t.hues() %}<draw kind="bullet" group="{{ hue.group }}" alt="{{ hue.name }}"/>&#160;×&#160;{{ hue.digit }}{% if !loop.last %}&#8195;{% endif %}{% endfor %}</p>
  {% endif %}
  {% if t.deck.profile().prose == "fibonacci" %}<p>With the cards in order, a yes is always followed by a no.</p>{% endif %}
  {% if t.is_marked() %}
    <p><b>The backs.</b> {{ marks::how_to_read(t) }}</p>
    {{ marks::key_to_marks(t, 10, 6) }}
  {% else if !t.stacks() && !t.is_labelled() %}
    <p><b>The keys:</b> {{ t.key_list() }}.</p>
  {% endif %}
  {% if t.stacks() && t.companion().is_some() %}<p>Make one stack for the day, and another for the month.</p>{% endif %}
  {% for trick in t.with_companion() %}{% if trick.is_labelled() && !t.stacks() %}
    {% if t.companion().is_some() %}<p><b>The month</b> works the same way, with these numbers:</p>{% endif %}
    {{ parts::numbered_list(trick, columns) }}
  {% endif %}{% endfor %}
</document>
