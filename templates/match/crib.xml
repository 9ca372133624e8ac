<document title="{{ s.say("routine-crib") }}">
  {% if s.pairs.get() <= 8 %}
    <p class="working">{% for (_, step) in s.steps() %} <b><bdi>{{ step.text }}</bdi></b>{% endfor %}</p>
  {% else %}
    <table align="rl">
      {% for (pile, step) in s.steps() %}<tr><td>{{ pile }}</td><td><b><bdi>{{ step.text }}</bdi></b></td></tr>{% endfor %}
    </table>
  {% endif %}
  <ol>
    <li>
      {% let top = s.lang.series(first) %}
      {% if first == second %}{{ s.say("routine-crib-stack").with("cards", top) }}
      {% else %}{{ s.say("routine-crib-stack-mates").with("cards", top).with("mates", s.lang.series(second)) }}{% endif %}
    </li>
    <li>{{ s.say("routine-crib-split") }}</li>
    <li>{{ s.say("routine-crib-spell") }}</li>
    <li>{% if s.pairs.get() <= 8 %}{{ s.say("routine-crib-after-word") }}{% else %}{{ s.say("routine-crib-after-line") }}{% endif %}</li>
  </ol>
</document>
