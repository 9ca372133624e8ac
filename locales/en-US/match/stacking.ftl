stacking-mates =
    Two playing cards are <b>mates</b> if they have the same value and the same color. Spades go
    with clubs, and hearts with diamonds. Read each row from left to right: the first card is the
    top of the face-down packet.

stacking-any-cards =
    Any other cards will work, as long as both halves run in the same order. Cut the packet as often
    as you like, but never shuffle it. Your phrase is:

stacking-jokers =
    Leave out the jokers. Put each suit in order from ace to king, with the colors taking turns.
    This makes 26 pairs, and needs a phrase of 25 steps.
