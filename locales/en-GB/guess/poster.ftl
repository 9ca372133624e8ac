### A poster for a stall or a wall. Whoever stands by it is the magician, so it keeps the secret.

poster-point =
    { $subject ->
        [day] Point to every card that shows its day or its month.
       *[other] Point to every card that shows it.
    }
poster-which-shape =
    { $ink ->
       *[colour] Tell us its colour or its shape on each.
        [black] Tell us its shape on each.
    }
poster-may-lie = You may lie about one card!
poster-how = We will read your mind. Can you work out how?
