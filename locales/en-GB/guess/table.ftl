### The headings and cells of tables that several documents share, and the descriptions of cards.

## What each shape means

table-shape = Shape
table-they-say = They say
table-digit = Digit
table-count-the-key = Count the key
# The last row, for a number that is not on the card: its shape, what they say, and how often.
table-no-shape = none
table-not-there = “It isn’t there.”
table-not-counted = not at all

## A deck, with a row for each card

table-suits = Suits
table-key = Key
table-numbers = Numbers on the card
table-hue = { CAPITAL(hue) }

## The answers for one secret

table-card = Card
# Names a card that has one suit and no key. $suit is a symbol such as ♠.
table-suit-alone = { $suit } alone
table-is-it-there = Is it there?
table-yes = <b>yes</b>
table-yes-in-shape = <b>yes</b>, { hue }
table-no = no
table-answer-worth = Worth

## Place value

table-place = Place
table-place-worth = Worth

## Dividing again and again

table-divide = Divide
table-whole-part = Whole part
table-remainder = Remainder

## Taking away the biggest key again and again

table-still-to-make = Still to make
table-biggest-key = Biggest key that fits
table-take-away = Take away
table-divide-by = Divide by
table-leaves = Leaves
# In place of the last, after a division.
table-gives = Gives

## What a screen reader says for a card: one of the first two, and then each group of entries.
## Plain text. $suits is a row of symbols, and $entries is a list.

table-a-card = A card.
table-a-marked-card = A card marked { $suits }.
table-entries = { $entries }.
table-entries-in-shape = { CAPITAL(hue) }: { $entries }.
