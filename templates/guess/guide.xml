{#- The reminder printed with a sheet of cards: on a spare card, or as a note under them. -#}
<document>
{% if on_a_card %}
  <h2>{{ t.say("guide-heading") }}</h2>
  <ol>
    <li>{{ t.say("guide-invite") }}</li>
    {% if t.has_colour_digits() %}
      <li>{{ t.say("guide-ask-shape") }}</li>
      <li>
        {{ t.say("guide-count") }}
        <table>
          {% for hue in t.hues() %}
            <tr>
              <td><draw kind="badge" group="{{ hue.group }}" alt=""/></td>
              <td>{{ hue.name }}</td>
              <td><b>{{ t.say("how-often").about(hue) }}</b></td>
            </tr>
          {% endfor %}
        </table>
      </li>
      <li>{{ t.say("guide-add") }}</li>
    {% else %}
      <li>{% if t.is_coloured() %}{{ t.say("guide-ask-shape") }}{% else %}{{ t.say("guide-ask") }}{% endif %} {% if t.allows_a_lie() %}{{ t.say("guide-may-lie") }}{% endif %}</li>
      <li>{{ t.method() }}</li>
      <li>{{ t.say("guide-name-it") }}</li>
    {% endif %}
  </ol>
{% else %}
  <p class="note">{{ t.say("guide-note") }} {{ t.method() }}</p>
{% endif %}
</document>
