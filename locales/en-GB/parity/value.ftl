### What a form calls the trick.

value-trick-parity = The turned tile
    .about = They turn over one tile in a square while you look away. You find it.
