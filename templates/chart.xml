{% let formula_ties = analysis::ties_with_binary(3, 1000, analysis::cards_by_formula) %}
<document title="{% if let Some(title) = title %}{{ title }}{% else %}How many cards?{% endif %}">
  <h1><bdi>{% if let Some(title) = title %}{{ title }}{% else %}How many cards?{% endif %}</bdi></h1>
  <p class="lead">“Guess my number” works in every base. Which base does it best?</p>

  <p>
    In base <i>b</i>, a card asks whether one place of the secret holds one particular digit. The digit 0
    needs no card, so each place takes <i>b</i> − 1 cards. A bigger base has fewer places, but more cards
    for each. If the largest secret, <i>n</i>, has <i>d</i> digits in base <i>b</i>, then:
  </p>
  <p class="working">cards = (<i>b</i> − 1) × <i>d</i></p>
  <p>Turned round, <i>N</i> cards fill <i>k</i> places, where <i>k</i> is <i>N</i> ÷ (<i>b</i> − 1) rounded down:</p>
  <p class="working">largest secret = <i>b</i><sup><i>k</i></sup> − 1</p>

  <h2>Two theorems</h2>
  <aside>
    <p><b>Theorem 1.</b> No base needs fewer cards than base 2. The only ties are with base 3, when the
      largest secret is {{ formula_ties|join(" or ") }}.</p>
    <p><b>Theorem 2.</b> With any number of cards, base 2 reaches further than every other base.</p>
  </aside>
  <p>
    Here is why nothing can beat binary. Each yes or no doubles the number of ways to answer, so <i>N</i>
    cards have 2<sup><i>N</i></sup> patterns of answers, and every secret needs its own. Binary uses them all,
    keeping “no to everything” for zero. Other bases waste every pattern that has two yeses in one place.
  </p>

  <h2>A surprise at {{ analysis::REVERSAL }}</h2>
  <p>
    A bigger base does not always need more cards. To reach {{ analysis::REVERSAL }}, base 4 needs
    {{ analysis::cards_by_formula(4, analysis::REVERSAL) }} cards, but base 5 needs only {{ analysis::cards_by_formula(5, analysis::REVERSAL) }}.
    That is because {{ analysis::REVERSAL }} is 4<sup>2</sup>: base 4 has just had to open a third place, while base 5 still has room in two.
  </p>

  <h2>The formula, and the cards you really need</h2>
  <p>
    The formula counts every card of the highest place, even those with no numbers on them. Nobody prints an
    empty card, so the real figure can be smaller. Here are both, for secrets up to {{ analysis::REVERSAL }}:
  </p>
  <table align="lc">
    <tr><th>Base</th>{% for base in analysis::BASES %}<th>{{ base }}</th>{% endfor %}</tr>
    <tr><td>By the formula</td>{% for base in analysis::BASES %}<td>{{ analysis::cards_by_formula(*base, analysis::REVERSAL) }}</td>{% endfor %}</tr>
    <tr><td>Really needed</td>{% for base in analysis::BASES %}<td>{{ analysis::cards_really(*base, analysis::REVERSAL) }}</td>{% endfor %}</tr>
  </table>
  <p>
    Counted this way, base 2 is still never beaten, but base 3 ties with it more often: at
    {{ analysis::ties_with_binary(3, 1000, analysis::cards_really)|listed }}. The charts show the formula.
  </p>
  <p class="note">The formulas, the theorems and the choice of charts are from the paper <i>Guess my number! From binary magic to general bases</i>.</p>

  <pagebreak/>
  <h2>Cards needed as the range grows</h2>
  <figure>
    <draw kind="cards-by-range" x="Largest secret, n (logarithmic scale)" y="Cards needed" alt="A step chart of cards against the largest secret, from 1 to {{ analysis::CHARTED_MAX }}.
      At {{ analysis::CHARTED_MAX }}: {% for base in analysis::BASES %}base {{ base }} needs {{ analysis::cards_by_formula(*base, analysis::CHARTED_MAX) }}. {% endfor %}"/>
    <figcaption>Each line steps up at the powers of its base. None goes below base 2. Lines that would lie on top of each other are drawn slightly apart.</figcaption>
  </figure>

  <h2>How far a number of cards will reach</h2>
  <figure>
    <draw kind="range-by-cards" x="Number of cards, N" y="Largest secret (logarithmic scale)" alt="A step chart of the largest secret against cards, from 1 to {{ analysis::CHARTED_CARDS }}.
      With {{ analysis::CHARTED_CARDS }} cards: {% for base in analysis::BASES %}base {{ base }} reaches {{ analysis::range_by_formula(*base, analysis::CHARTED_CARDS) }}. {% endfor %}"/>
    <figcaption>Each gridline is ten times the one below. A line starts when there are enough cards to fill one place.</figcaption>
  </figure>

  <pagebreak/>
  <h2>Cards needed, base by base</h2>
  <figure>
    {% for max in analysis::CHARTED_RANGES %}
      <draw kind="cards-by-base" max="{{ max }}" title="Secrets up to {{ max }}" x="Base, b" y="Cards needed" alt="For secrets up to {{ max }}:
        {% for base in analysis::BASES %}base {{ base }} needs {{ analysis::cards_by_formula(*base, *max) }}. {% endfor %}"/>
    {% endfor %}
    <figcaption>These nine lines are so alike that each has a panel of its own. A hollow point marks a base that needs
      fewer cards than the base before it.</figcaption>
  </figure>
</document>
