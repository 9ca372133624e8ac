<document>
  <h1>{{ lang.say("compare-reaches").with("cards", cards) }}</h1>
  <table align="lr">
    <tr><th>{{ lang.say("compare-scheme") }}</th><th>{{ lang.say("compare-really-reached") }}</th><th>{{ lang.say("compare-by-formula") }}</th></tr>
    {% for reach in reaches %}
      <tr><td>{{ reach.scheme }}</td><td>{{ lang.grouped(reach.max) }}</td><td>{{ lang.grouped(reach.formula) }}</td></tr>
    {% endfor %}
  </table>
  <p>{{ lang.say("compare-reaches-formula") }}</p>
</document>
