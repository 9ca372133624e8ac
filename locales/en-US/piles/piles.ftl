piles-patter-gather =
    Pick up the piles while you talk, as though their order did not matter. Before the end, hand
    over the deck.
piles-aim-most = Most students can work out where a card ends up from the gathers.
piles-perform = Let the class agree on a card while you look away, and take a number from one student. Perform with the crib beside you.
piles-mistake = Students forget that the top card is at place 1, with no cards above it. They also stack the piles face up.
