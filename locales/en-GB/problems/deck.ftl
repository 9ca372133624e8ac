### Faults and warnings about a deck. $scheme is a name that is typed, such as base8.

## Choices that would spoil the trick

# $name is a file's name, and $why is an error such as the one above.
deck-part-left-out = { $name } was left out: { $why }

## Pupils and secrets

# $count is always in the thousands.
deck-too-many-pupils = { GROUPED($count) } pupils are too many for one run
deck-year-at-a-time = the limit is { GROUPED($most) }: do a year group at a time
