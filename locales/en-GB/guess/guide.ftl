### The reminder on a sheet of cards: a spare card, or else a note under them. No digits.

guide-heading = For the magician only
# Starts the note. The method follows it.
guide-note = <b>For the magician only.</b>
guide-invite = <i>“{ think-of }. Don’t tell me what it is.”</i>

## Plain cards

guide-ask = Show each card, and ask if their number is there.
guide-may-lie = They may lie once.
guide-name-it = Pause, look them in the eye, and name it.

## Colour cards

guide-ask-shape =
    { $ink ->
       *[colour] Show each card. If their number is there, ask for its colour or shape.
        [black] Show each card. If their number is there, ask for its shape.
    }
# A table follows: "blue circle, once".
guide-count =
    { $corner ->
        [hidden] Count the card’s key:
       *[other] Take the number in that card’s { corner }, and count it:
    }
guide-add = Add it all up. That is their number.
