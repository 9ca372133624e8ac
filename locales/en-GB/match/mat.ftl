### The mat on which "last two cards match" is played.

# $title is the user's own, or the name of the trick.
mat-title = { $title }: mat
mat-how =
    For each letter, move the top card of <b>either</b> pile to its bottom, and tick the box. After
    each numbered step, set the two top cards aside together.

## Labels in the places for cards, and what a screen reader says for each. Plain text.

mat-face-down = Face down
    .described = A place for the face-down pile.
mat-face-up = Face up
    .described = A place for the face-up pile.
mat-aside = Pairs set aside
    .described = A place for the pairs that are set aside.
