### Faults and warnings about a deck. $scheme is a name that is typed, such as base8.

deck-bases = bases run from base2 (binary) to base16
deck-no-colours = { $scheme } has no colour cards
deck-colour-bases = colours stand for the digits of bases 3 to 7: try { $change }
deck-card-count =
    { $count ->
        [one] { $scheme } has { $count } card for 1 to { $max }
       *[other] { $scheme } has { GROUPED($count) } cards for 1 to { $max }
    }
deck-change-range = a deck has 1 to { GROUPED($most) } cards: choose another range
deck-too-many-marks = above { GROUPED($most) } there are too many marks to count in your head
deck-too-short = these cards need at least { $least } entries
deck-moduli = give two or more numbers to divide by, each from { $least } to { $most }
deck-common-factor =
    { $first } and { $second } have the common factor { $factor }, so different secrets would get
    the same answers
deck-remainders-repeat =
    these remainders can tell only { $most } secrets apart, and then they repeat
deck-best-for-lies = use { $change }: 15 and 63 perform best
deck-too-many-windows = above { $most } there are too many windows to cut by hand
deck-no-primes = 1 is on no prime card, so there would be no cards
# $why is one of the faults above.
deck-wrong-length = the scheme cannot take a list of this length: { $why }

## The performer's own keys

deck-key-count = a deck takes 1 to { $most } keys, each above zero
deck-key-twice = the key { $key } is given twice, and each card needs its own
deck-keys-leave-a-gap = these keys cannot make { GROUPED($number) }
deck-add-a-key = or add a key of up to { $most }

## Choices that would spoil the trick

deck-windows-in-order = window cards cannot be shuffled, and have no key to move
deck-windows-cut-marks = window cards are read through their holes, which would cut a marked back away
deck-key-lost = with the key hidden and no marked back, nobody could perform the trick
deck-key-cannot-hide = a key cannot hide on a sorted card, where it always comes first
deck-sets-alike = sorted sets would all be the same
deck-lone-entries =
    { $count ->
        [one] '{ $entry }' is alone on its card, so a yes to that card gives it away
       *[other] { $count } entries, such as '{ $entry }', are alone on their cards, so a yes gives them away
    }
# $counts is a list, such as "7 or 10".
deck-hides-better = with { $counts } entries, every card would hold at least { $least }
deck-digits-in-title = a spectator may take the digits in the title for numbers on the card
deck-too-large-to-picture = the deck is too large to picture or play in the handout
deck-too-large-for-slides = the deck is too large to show on the slides, so hold up the display cards
deck-too-large-for-a-page = the cards could not be read if they all shared one page
deck-fewer-entries = use a deck with fewer entries

## Pupils and secrets

deck-no-such-secret = { $number } is not in this deck
deck-secrets-run-to = choose a secret from 1 to { $max }
deck-answers-ran-out = the answers ran out before the cards did
deck-answer-each = give one answer a line for every card

## Parts that suit only some decks. $words and $pictures are fields.

deck-has-no-menu = a menu lists words or pictures, and this deck has numbers
deck-give-a-list = give { $words } or { $pictures }
