value-trick-stack = The mind-reading deck
    .about = They cut the deck and take a card each. You name every card.
