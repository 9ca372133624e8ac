guide-ask-shape =
    { $ink ->
       *[colour] Show each card. If their number is there, ask for its color or shape.
        [black] Show each card. If their number is there, ask for its shape.
    }
