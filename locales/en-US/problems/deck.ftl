deck-no-colours = { $scheme } has no color cards

deck-colour-bases = colors stand for the digits of bases 3 to 7: try { $change }

deck-too-many-pupils = { GROUPED($count) } students are too many for one run

deck-year-at-a-time = the limit is { GROUPED($most) }: do one grade at a time
