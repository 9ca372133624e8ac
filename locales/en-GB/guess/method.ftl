### What the performer does with the answers: a paragraph that is made of some of these, in this
### order. It is also printed beside the cards, so it must hold no digits.

method-stack =
    Lay the card with no windows on the table, face up. Put each other card on top of it: the right
    way up for a yes, and spun half a turn, still face up, for a no. Square the stack, and the
    secret { noun } shows through the one hole left open.

## Where the key is

method-key-on-back = A card’s key is marked on its back.
method-key-of-entry = A card’s key is the number of the { noun } in its { corner }.
method-key-in-corner = A card’s key is the number in its { corner }.

## Cards that catch a lie

method-deal = Deal the cards into a <i>yes</i> pile and a <i>no</i> pile.
method-count-backs = Count each suit that the backs give for the <i>yes</i> pile.
method-count-corners = Count each suit in the corners of the <i>yes</i> pile.
method-not-their-suits = The playing cards’ own suits do not count.
method-mend =
    If every count is even, they told the truth. If not, they lied about the card that has just the
    odd suits: move it to the other pile. Now set aside the cards with a single suit, and add up the
    keys of the rest of the <i>yes</i> pile.

## Colour cards

# $counts is a list of method-digit, one for each shape.
method-digits =
    For each card that holds the secret { noun }, count the card’s key { $counts }. Add it all up.
method-digit = { how-often } for { hue.a }
# One clause of $table. $keys lists what the card’s shapes are worth.
method-keys-of-card = on the { $key } card, { $keys }
method-smallest =
    For each card that holds the secret { noun }, take the smallest number in the shape they name.
method-add-these = Add these up.
method-multiply-these = Multiply these together.

## Plain cards

method-add = Add up the keys of the cards that hold the secret { noun }.
method-multiply =
    Multiply together the keys of the cards that hold the secret { noun }. If no card holds it, the
    answer is one.

## Last, for words and pictures

method-look-up = Look up the result in the numbered list.

## For playing cards. The first follows method-key-of-entry, and the second comes last.

method-card-as-number =
    That is its value, from ace as one to king as thirteen, plus thirteen for a heart, twenty-six
    for a spade or thirty-nine for a diamond.
method-name-the-card =
    Take thirteen from the result until thirteen or less is left: that is the value. If you took it
    once the suit is hearts, twice spades, three times diamonds, and otherwise clubs.

## Last, for birthdays

method-then-month =
    That is the day. Do the same with the month cards, counting January as one, February as two, and
    so on.
# Follows it, for cards of remainders.
method-month-keys = Their shapes’ keys are: { $table }. Take away { $modulus } as often as you can.
method-stack-month = Then make a second stack in the same way, from the month cards.
