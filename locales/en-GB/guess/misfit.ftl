### Things that do not fit a card. $points is a size of type.
### { a-card } is in grammar.ftl.

misfit-numbers =
    { $count ->
        [one] { $count } number does not fit { a-card } at { $points } pt or more
       *[other] { GROUPED($count) } numbers do not fit { a-card } at { $points } pt or more
    }
misfit-words =
    { $count ->
        [one] { $count } word does not fit { a-card } at { $points } pt or more
       *[other] { GROUPED($count) } words do not fit { a-card } at { $points } pt or more
    }
misfit-pictures =
    { $count ->
        [one] { $count } picture does not fit { a-card } at { $points } pt or more
       *[other] { GROUPED($count) } pictures do not fit { a-card } at { $points } pt or more
    }
misfit-any-card = { GROUPED($count) } entries of this length do not fit one card at { $points } pt
misfit-shorter-list = use a shorter list, or shorter entries
# $max is the field for the largest number.
misfit-smaller-range = make { $max } smaller
misfit-far-larger = use far larger paper

## Warnings

misfit-small-type = { $points } pt type is hard to read: larger cards would help
