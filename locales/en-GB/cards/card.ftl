### The words on a "guess my number" card, and the names of the trick. Plain text.

## What a screen reader says of things that have no words

card-back = The back of a card
