<document>
  {% for t in t.with_companion() %}
    <h1>{{ t.deck.scheme() }}, 1 to {{ t.max }}: {{ t.count }} card{{ t.count|pluralize }}</h1>
    {% for card in t.cards() %}
      <p>
        {% if card.key() == 0 %}Check card{% else %}Key {{ card.key() }}{% endif %}
        {{ crate::guess::scheme::suits(*card.marks) }}
      </p>
      <table>
        {% for group in card.groups %}
          <tr>
            {% if t.is_coloured() %}<td>{{ t.hue(*loop.index0).name }}</td>{% endif %}
            <td>{% if t.is_labelled() %}{{ t.labels(group.members)|join(", ") }}{% else %}{{ group.members|join(" ") }}{% endif %}</td>
          </tr>
        {% endfor %}
      </table>
    {% endfor %}
    <p>{{ t.method() }}</p>
  {% endfor %}
</document>
