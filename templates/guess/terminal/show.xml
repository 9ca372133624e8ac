<document>
  {% for t in t.with_companion() %}
    <h1>{{ t.say("show-heading").with("scheme", t.deck.scheme()) }}</h1>
    {% for card in t.cards() %}
      <p>
        {% if card.key() == 0 %}{{ t.say("show-check-card") }}{% else %}{{ t.say("show-key").with("key", card.key()) }}{% endif %}
        {{ crate::trick::guess::scheme::suits(*card.marks) }}
      </p>
      <table>
        {% for group in card.groups %}
          <tr>
            {% if t.is_coloured() %}<td>{{ t.hue(*loop.index0).name }}</td>{% endif %}
            <td>{% if t.is_labelled() %}{{ t.lang.series(t.labels(group.members)) }}{% else %}{{ group.members|join(" ") }}{% endif %}</td>
          </tr>
        {% endfor %}
      </table>
    {% endfor %}
    <p>{{ t.method() }}</p>
  {% endfor %}
</document>
