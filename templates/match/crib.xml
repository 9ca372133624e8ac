<document title="{{ s.say("routine-crib") }}">
  {% if s.phrase.is_in_single_words() %}
    <p class="working"><b><bdi>{{ s.phrase }}</bdi></b></p>
  {% else %}
    <table align="rl">
      {% for step in s.phrase.steps() %}<tr><td>{{ loop.index }}</td><td><b><bdi>{{ step.text }}</bdi></b></td></tr>{% endfor %}
    </table>
  {% endif %}
  <ol>
    <li>
      {% let top = s.lang.series(first.iter()) %}
      {% if first == second %}{{ s.say("routine-crib-stack").with("cards", top) }}
      {% else %}{{ s.say("routine-crib-stack-mates").with("cards", top).with("mates", s.lang.series(second.iter())) }}{% endif %}
    </li>
    <li>{{ s.say("routine-crib-split") }}</li>
    <li>{{ s.say("routine-crib-spell") }}</li>
    <li>{% if s.phrase.is_in_single_words() %}{{ s.say("routine-crib-after-word") }}{% else %}{{ s.say("routine-crib-after-line") }}{% endif %}</li>
  </ol>
</document>
