### What a form calls the trick.

value-trick-stack = The mind-reading pack
    .about = They cut the pack and take a card each. You name every card.
