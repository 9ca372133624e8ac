<document>
  <h1>Cards for the numbers 1 to {{ max|grouped }}</h1>
  <table align="lr">
    <tr><th>Scheme</th><th>Really needed</th><th>By the formula</th><th>Numbers on the fullest card</th></tr>
    {% for need in needs %}
      <tr>
        <td>{{ need.scheme }}</td>
        <td>{% if let Some(cards) = need.cards %}{{ cards|grouped }}{% else %}not counted{% endif %}</td>
        <td>{% if let Some(formula) = need.formula %}{{ formula }}{% else %}–{% endif %}</td>
        <td>{{ need.fullest|grouped }}</td>
      </tr>
    {% endfor %}
  </table>
  <p>
    The formula for base b is (b − 1) cards for each digit of {{ max|grouped }}. It counts empty cards too,
    which are never printed.
  </p>
  {% for need in needs %}{% if need.cards.is_none() %}
    <p>Counting {{ need.scheme }} cards means finding every prime in the range, which takes too long above {{ analysis::LARGEST_SIEVE|grouped }}.</p>
  {% endif %}{% endfor %}
</document>
