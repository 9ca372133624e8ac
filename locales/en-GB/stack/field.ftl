### What a form calls each field. The attribute .about is a line of help under it.

field-spectators = Spectators
    .about = Three need 8 cards, four need 16, and five need 32.
