### What a form calls the trick.

value-trick-piles = Any card, any place
    .about = You deal piles, and the card they think of arrives at the place they name.
