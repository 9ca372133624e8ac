<document>
  <h1>{{ lang.say("compare-needs").with("max", max) }}</h1>
  <table align="lr">
    <tr>
      <th>{{ lang.say("compare-scheme") }}</th><th>{{ lang.say("compare-really-needed") }}</th>
      <th>{{ lang.say("compare-by-formula") }}</th><th>{{ lang.say("compare-fullest") }}</th>
    </tr>
    {% for need in needs %}
      <tr>
        <td>{{ need.scheme }}</td>
        <td>{% if let Some(cards) = need.cards %}{{ lang.grouped(cards) }}{% else %}{{ lang.say("compare-not-counted") }}{% endif %}</td>
        <td>{% if let Some(formula) = need.formula %}{{ formula }}{% else %}–{% endif %}</td>
        <td>{{ lang.grouped(need.fullest) }}</td>
      </tr>
    {% endfor %}
  </table>
  <p>{{ lang.say("compare-needs-formula").with("max", max) }}</p>
  {% for need in needs %}{% if need.cards.is_none() %}
    <p>{{ lang.say("compare-too-long").with("scheme", need.scheme).with("max", analysis::LARGEST_SIEVE) }}</p>
  {% endif %}{% endfor %}
</document>
