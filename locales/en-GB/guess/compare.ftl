### Tables in the terminal that compare the schemes. A $scheme is a name that users type.

compare-scheme = Scheme
compare-by-formula = By the formula

## How many cards a range needs

compare-needs = Cards for the numbers 1 to { GROUPED($max) }
compare-really-needed = Really needed
compare-fullest = Numbers on the fullest card
compare-not-counted = not counted
compare-needs-formula =
    Guglielmo Vesco’s formula (arXiv:2510.01844) for base b is (b − 1) cards for each digit of
    { GROUPED($max) }. It counts empty cards too, which are never printed.
compare-too-long =
    Counting { $scheme } cards means finding every prime in the range, which takes too long above
    { GROUPED($max) }.

## How far some cards reach

compare-reaches =
    { $cards ->
        [one] The largest secret with { $cards } card
       *[other] The largest secret with { $cards } cards
    }
compare-really-reached = Really reached
compare-reaches-formula =
    Guglielmo Vesco’s formula (arXiv:2510.01844) for base b uses only whole blocks of b − 1 cards.
    Any cards left over really do reach further.
