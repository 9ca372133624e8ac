summary-two-sided =
    { $sideways ->
        [yes] landscape
       *[no] portrait
    } and two-sided, flipped on the { $edge ->
        [short-edge] short
       *[long-edge] long
    } edge

summary-legible-from = they should be legible from about { $feet } ft ({ $metres } m)

summary-calibration =
    2 sheets of { $paper }, two-sided and flipped on the { $edge ->
        [short-edge] short
       *[long-edge] long
    } edge: print the one that is oriented the same way as your cards

summary-crib-not-made =
    the performer also needs the crib sheet: use { $folder } to get it beside the cards
summary-large-print =
    { $count ->
        [one] large print for one student
       *[other] large print for { $count } students
    }
