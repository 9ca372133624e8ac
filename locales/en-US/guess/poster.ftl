poster-which-shape =
    { $ink ->
       *[colour] Tell us its color or its shape on each.
        [black] Tell us its shape on each.
    }
