{#- The reminder printed with a sheet of cards: on a spare card, or as a note under them. -#}
<document>
{% if on_a_card %}
  <h2>For the magician only</h2>
  <ol>
    <li><i>“{{ t.invitation() }}. Don’t tell me what it is.”</i></li>
    {% if t.has_colour_digits() %}
      <li>Show each card. If their number is there, ask for its
        {% if t.in_colour() %}colour or{% endif %} shape.</li>
      <li>
        {% if t.key_is_hidden() %}Count the card’s key:
        {% else %}Take the number in that card’s {{ t.corner() }} corner, and count it:{% endif %}
        <table>
          {% for hue in t.hues() %}
            <tr>
              <td><draw kind="badge" group="{{ hue.group }}" alt=""/></td>
              <td>{{ hue.name }}</td>
              <td><b>{{ hue.times }}</b></td>
            </tr>
          {% endfor %}
        </table>
      </li>
      <li>Add it all up. That is their number.</li>
    {% else %}
      <li>Show each card, and ask if their number is there.
        {% if t.allows_a_lie() %}They may lie once.{% endif %}</li>
      <li>{{ t.method() }}</li>
      <li>Pause, look them in the eye, and name it.</li>
    {% endif %}
  </ol>
{% else %}
  <p class="note"><b>For the magician only.</b> {{ t.method() }}</p>
{% endif %}
</document>
