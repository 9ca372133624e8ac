### How to set up "last two cards match" with ordinary playing cards. $pairs is from 2 to 26.

# $title is the user's own, or the name of the trick.
stacking-title = { $title }: stacking order
stacking-lead = How to stack { WORDS($pairs) } pairs of ordinary playing cards.
stacking-mates =
    Two playing cards are <b>mates</b> if they have the same value and the same colour. Spades go
    with clubs, and hearts with diamonds. Read each row from left to right: the first card is the
    top of the face-down packet.
stacking-top = The top half
stacking-bottom = The bottom half: their mates, in the same order
stacking-any-cards =
    Any other cards will do, as long as both halves run in the same order. Cut the packet as often
    as you like, but never shuffle it. Your phrase is:
stacking-whole-deck = The whole deck
stacking-jokers =
    Leave out the jokers. Put each suit in order from ace to king, with the colours taking turns.
    This makes 26 pairs, and needs a phrase of 25 steps.
# What is printed in the corner of a playing card: in French, 1, V, D and R.
stacking-rank =
    { $rank ->
        [1] A
        [11] J
        [12] Q
        [13] K
       *[other] { $rank }
    }
