{#- The key of every marked back: as pictures for a few cards, and as a table for more. -#}
{% macro key_to_marks(t, dial_width, most_dials) %}
  {% let rows = t.marks().len() %}
  {% if t.face_count() <= most_dials.get() %}
    <figure>
      {% for mark in t.marks().remove(0) %}
        <draw kind="dial" hour="{{ mark.hour }}" width="{{ dial_width }}" note="{{ mark.hour }} o’clock" label="{% if mark.second_deck %}m{% endif %}{{ mark.meaning }}"
          alt="{{ mark.hour }} o’clock means {{ mark.meaning }}."/>
      {% endfor %}
    </figure>
  {% else %}
    {% for table in t.mark_tables(most_dials.get()) %}
      <table align="lc">
        <tr><th>{% if rows > 1 %}Left{% else %}Hour{% endif %}</th>{% for mark in table[0] %}<th>{{ mark.hour }}</th>{% endfor %}</tr>
        {% for row in table %}
          <tr>
            <td>{% if rows == 1 %}Key{% else if loop.first %}Plain{% else %}Right&#160;{{ loop.index0 }}{% endif %}</td>
            {% for mark in row %}<td>{% if mark.second_deck %}m{% endif %}{{ mark.meaning }}</td>{% endfor %}
          </tr>
        {% endfor %}
      </table>
    {% endfor %}
  {% endif %}
{% endmacro %}

{% macro how_to_read(t) -%}
  Either way up, read the top-left rosette as a clock. The hour of its hollow petal tells you the card’s
  {% if t.allows_a_lie() %}key and suits{% else %}key{% endif %}, as shown here.
  {% if t.marks().len() > 1 %}The top-right rosette, plain or with a hollow petal, picks the row.{% endif %}
  {% if t.companion().is_some() %}Here, m means a month card.{% endif %}
{%- endmacro %}
