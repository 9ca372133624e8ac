<document>
  <table align="rlrll">
    <tr><th>Pile</th><th>Step</th><th>Letters</th><th>Works?</th><th>Counts that work</th></tr>
    {% for row in check.rows %}
      <tr>
        <td>{% if let Some(pile) = row.pile %}{{ pile }}{% else %}–{% endif %}</td>
        <td>{% if let Some(step) = row.step %}{{ step.text }}{% else %}(missing){% endif %}</td>
        <td>{{ row.letters }}</td>
        <td>{% if row.works %}yes{% else %}NO{% endif %}</td>
        <td>{% if let Some(pile) = row.pile %}{{ self::counts(pile.clone()) }}{% else %}none: one step too many{% endif %}</td>
      </tr>
    {% endfor %}
  </table>
  <p>This phrase {% if check.works() %}works{% else %}does not work{% endif %} for {{ pairs.get() }} pairs.</p>
</document>
