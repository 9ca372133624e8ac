{% macro meaning(t, mark) -%}
  {%- if mark.second_deck %}{{ t.say_of_marks("marks-of-month").with("meaning", mark.meaning) }}{% else %}{{ mark.meaning }}{% endif -%}
{%- endmacro %}

{#- The key of every marked back: as pictures for a few cards, and as a table for more. -#}
{% macro key_to_marks(t, dial_width, most_dials) %}
  {% let rows = t.marks().len() %}
  {% if t.face_count() <= most_dials.get() %}
    <figure>
      {% for mark in t.marks().remove(0) %}
        <draw kind="dial" hour="{{ mark.hour }}" width="{{ dial_width }}" note="{{ t.say_of_marks("marks-hour").with("hour", mark.hour) }}"
          label="{{ meaning(t, mark) }}" alt="{{ t.say_of_marks("marks-described").with("hour", mark.hour).with("meaning", mark.meaning) }}"/>
      {% endfor %}
    </figure>
  {% else %}
    {% for table in t.mark_tables(most_dials.get()) %}
      <table align="lc">
        <tr>
          <th>{% if rows > 1 %}{{ t.say_of_marks("marks-row-left") }}{% else %}{{ t.say_of_marks("marks-row-hour") }}{% endif %}</th>
          {% for mark in table[0] %}<th>{{ mark.hour }}</th>{% endfor %}
        </tr>
        {% for row in table %}
          <tr>
            <td>
              {% if rows == 1 %}{{ t.say_of_marks("marks-row-key") }}
              {% else if loop.first %}{{ t.say_of_marks("marks-row-plain") }}
              {% else %}{{ t.say_of_marks("marks-row-right").with("hour", loop.index0) }}{% endif %}
            </td>
            {% for mark in row %}<td>{{ meaning(t, mark) }}</td>{% endfor %}
          </tr>
        {% endfor %}
      </table>
    {% endfor %}
  {% endif %}
{% endmacro %}

{% macro how_to_read(t) -%}
  {{ t.say_of_marks("marks-how-to-read") }}
  {% if t.allows_a_lie() %}{{ t.say_of_marks("marks-gives-suits") }}{% else %}{{ t.say_of_marks("marks-gives-key") }}{% endif %}
  {% if t.marks().len() > 1 %}{{ t.say_of_marks("marks-second-dial") }}{% endif %}
  {% if t.companion().is_some() %}{{ t.say_of_marks("marks-month-letter") }}{% endif %}
{%- endmacro %}
