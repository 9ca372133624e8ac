deck-too-many-pupils = { GROUPED($count) } students are too many for one run

deck-year-at-a-time = the limit is { GROUPED($most) }: do one grade at a time
