{#- The key of every marked back: as pictures for a few cards, and as a table for more. -#}
{% macro key_to_marks(t, dial_width, most_dials) %}
  {% let rows = t.marks().len() %}
  {% if t.face_count() <= most_dials.get() %}
    <figure>
      {% for mark in t.marks().remove(0) %}
        <draw kind="dial" hour="{{ mark.hour }}" width="{{ dial_width }}" label="{% if mark.second_deck %}m{% endif %}{{ mark.meaning }}"
          alt="{{ mark.hour }} o’clock means {{ mark.meaning }}."/>
      {% endfor %}
    </figure>
  {% else %}
    <table align="lc">
      <tr><th>{% if rows > 1 %}Left{% else %}Hour{% endif %}</th>{% for mark in t.marks().remove(0) %}<th>{{ mark.hour }}</th>{% endfor %}</tr>
      {% for dozen in t.marks() %}
        <tr>
          <td>{% if rows == 1 %}Key{% else if loop.first %}Plain{% else %}Right&#160;{{ loop.index0 }}{% endif %}</td>
          {% for mark in dozen %}<td>{% if mark.second_deck %}m{% endif %}{{ mark.meaning }}</td>{% endfor %}
        </tr>
      {% endfor %}
    </table>
  {% endif %}
{% endmacro %}

{% macro how_to_read(t) -%}
  Read the top-left rosette as a clock: its hollow petal gives the key, either way up.
  {% if t.marks().len() > 1 %}The top-right rosette, plain or with a hollow petal, picks the row.{% endif %}
  {% if t.companion().is_some() %}An m marks a month card.{% endif %}
{%- endmacro %}
