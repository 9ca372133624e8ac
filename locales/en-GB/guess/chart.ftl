### The charts of how many cards each base needs. The letters b, n, d, N and k are variables.

chart-title = How many cards?
chart-lead = “Guess my number” works in every base. Which base does it best?
chart-places =
    In base <i>b</i>, a card asks whether one place of the secret holds one particular digit. The
    digit 0 needs no card, so each place takes <i>b</i> − 1 cards. A bigger base has fewer places,
    but more cards for each. If the largest secret, <i>n</i>, has <i>d</i> digits in base <i>b</i>,
    then:
chart-cards-formula = cards = (<i>b</i> − 1) × <i>d</i>
chart-turned-round =
    Turned round, <i>N</i> cards fill <i>k</i> places, where <i>k</i> is <i>N</i> ÷ (<i>b</i> − 1)
    rounded down:
chart-range-formula = largest secret = <i>b</i><sup><i>k</i></sup> − 1

chart-theorems = Two theorems
# $ties is "2 or 8".
chart-theorem-one =
    <b>Theorem 1.</b> No base needs fewer cards than base 2. The only ties are with base 3, when the
    largest secret is { $ties }.
chart-theorem-two =
    <b>Theorem 2.</b> With any number of cards, base 2 reaches further than every other base.
chart-proof =
    Here is why nothing can beat binary. Each yes or no doubles the number of ways to answer, so
    <i>N</i> cards have 2<sup><i>N</i></sup> patterns of answers, and every secret needs its own.
    Binary uses them all, keeping “no to everything” for zero. Other bases waste every pattern that
    has two yeses in one place.

## $max is 16, $in-four is 9 and $in-five is 8.

chart-surprise = A surprise at { $max }
chart-reversal =
    A bigger base does not always need more cards. To reach { $max }, base 4 needs { $in-four }
    cards, but base 5 needs only { $in-five }. That is because { $max } is 4<sup>2</sup>: base 4 has
    just had to open a third place, while base 5 still has room in two.

chart-really = The formula, and the cards you really need
chart-empty-cards =
    The formula counts every card of the highest place, even those with no numbers on them. Nobody
    prints an empty card, so the real figure can be smaller. Here are both, for secrets up to
    { $max }:
chart-row-base = Base
chart-row-formula = By the formula
chart-row-really = Really needed
# $ties is a list of numbers.
chart-real-ties =
    Counted this way, base 2 is still never beaten, but base 3 ties with it more often: at
    { $ties }. The charts show the formula.
# Leave the paper's title in English.
chart-credit =
    The formulas, the theorems and the choice of charts are from Guglielmo Vesco’s paper
    <i>Guess my number! From binary magic to general bases</i> (arXiv:2510.01844).

## The figures. Axes and labels are plain text. So is each .described, which a screen reader says,
## followed by chart-needs or chart-reaches for every base.

# Labels a line.
chart-line = base { $base }
chart-needs = base { $base } needs { $count }.
chart-reaches = base { $base } reaches { $max }.
chart-cards-axis = Cards needed

chart-by-range = Cards needed as the range grows
    .axis = Largest secret, n (logarithmic scale)
    .described = A step chart of cards against the largest secret, from 1 to { $max }. At { $max }:
    .caption =
        Each line steps up at the powers of its base. None goes below base 2. Lines that would lie
        on top of each other are drawn slightly apart.

chart-by-cards = How far a number of cards will reach
    .across = Number of cards, N
    .up = Largest secret (logarithmic scale)
    .described =
        A step chart of the largest secret against cards, from 1 to { $count }. With { $count }
        cards:
    .caption =
        Each gridline is ten times the one below. A line starts when there are enough cards to fill
        one place.

chart-by-base = Cards needed, base by base
    .panel = Secrets up to { $max }
    .axis = Base, b
    .described = For secrets up to { $max }:
    .caption =
        These nine lines are so alike that each has a panel of its own. A hollow point marks a base
        that needs fewer cards than the base before it.
