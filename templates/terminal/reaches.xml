<document>
  <h1>The largest secret with {{ cards }} card{{ cards|pluralize }}</h1>
  <table align="lr">
    <tr><th>Scheme</th><th>Really reached</th><th>By the formula</th></tr>
    {% for reach in reaches %}
      <tr><td>{{ reach.scheme }}</td><td>{{ reach.max|grouped }}</td><td>{{ reach.formula|grouped }}</td></tr>
    {% endfor %}
  </table>
  <p>The formula for base b uses only whole blocks of b − 1 cards. Any cards left over really do reach further.</p>
</document>
