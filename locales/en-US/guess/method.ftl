method-stack =
    Lay the card with no windows on the table, face up. Put each of the other cards on top of it:
    the right side up for a yes, and spun half a turn, still face up, for a no. Square the stack,
    and the secret { noun } shows through the one hole left open.
