### What was read and made. $size is a card's size, and $paper a name or a size.

# Two of the facts below, side by side.
summary-between = { $first }; { $second }
summary-pages =
    { $count ->
        [one] { $count } page of { $paper }
       *[other] { GROUPED($count) } pages of { $paper }
    }
summary-large-print =
    { $count ->
        [one] large print for one pupil
       *[other] large print for { $count } pupils
    }
summary-to-print =
    { $sheets ->
        [one] one sheet of { $paper }
       *[other] { $sheets } sheets of { $paper }
    }
summary-sheets =
    { $cards ->
        [one] { $cards } card
       *[other] { GROUPED($cards) } cards
    } of { $size }, on { $sheets ->
        [one] { $sheets } sheet
       *[other] { GROUPED($sheets) } sheets
    } of { $paper }
summary-single-cards =
    { $cards ->
        [one] { $cards } card
       *[other] { GROUPED($cards) } cards
    } of { $size }, on { $pages ->
        [one] { $pages } page
       *[other] { GROUPED($pages) } pages
    }
summary-two-sided =
    { $sideways ->
        [yes] sideways
       *[no] upright
    } and two-sided, flipped on the { $edge ->
        [short-edge] short
       *[long-edge] long
    } edge
summary-type = { $points } pt type
summary-sets =
    { $count ->
        [one] { $count } set
       *[other] { GROUPED($count) } sets
    }
# The same distance is given both ways. Use whichever suits.
summary-legible-from = they should be legible from about { $metres } m ({ $feet } ft)
summary-envelope =
    { $box ->
        [yes] a tuck box
       *[no] a wallet
    } for { $cards ->
        [one] { $cards } card
       *[other] { $cards } cards
    } of { $size }
summary-calibration =
    2 sheets of { $paper }, two-sided and flipped on the { $edge ->
        [short-edge] short
       *[long-edge] long
    } edge: print the one that is the same way up as your cards
# $folder is the field that names a folder to write in.
summary-crib-not-made = the performer also needs the crib: use { $folder } to get it beside the cards
summary-key-not-made = the tickets have a key: use { $folder } to get it beside them
summary-slides =
    { $count ->
        [one] { $count } slide
       *[other] { GROUPED($count) } slides
    }

## $source is a file or a folder. $first and $last are entries.

summary-read-names =
    { $count ->
        [one] read { $count } name from { $source }: '{ $first }'
       *[other] read { GROUPED($count) } names from { $source }: '{ $first }' to '{ $last }'
    }
summary-read-words =
    { $count ->
        [one] read { $count } word from { $source }: '{ $first }'
       *[other] read { GROUPED($count) } words from { $source }: '{ $first }' to '{ $last }'
    }
summary-read-pictures =
    { $count ->
        [one] read { $count } picture from { $source }: '{ $first }'
       *[other] read { GROUPED($count) } pictures from { $source }: '{ $first }' to '{ $last }'
    }

## The lists of names

summary-stock = { $count } cards of { $size } on { $paper }
