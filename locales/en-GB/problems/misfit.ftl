### Things that do not fit a card. $points is a size of type.
### { a-card } is in grammar.ftl.

misfit-title = the title does not fit { a-card }
# $field is the title, the byline or the logo.
misfit-label = there is no room for { $field } on cards of this size
misfit-link = the QR code for this link would be too fine for a phone to read
misfit-shorter-link = use a shorter link
misfit-giveaway = this deck and its method do not fit a folded business card at { $points } pt
misfit-entry = '{ $entry }' is too long for { a-card } at { $points } pt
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
# "It" is a title or an entry.
misfit-shorten = shorten it
misfit-shorter-list = use a shorter list, or shorter entries
# $max is the field for the largest number.
misfit-smaller-range = make { $max } smaller
misfit-far-larger = use far larger paper

## Warnings

misfit-not-poker =
    this deck is not legible on poker cards, so these are { $name ->
        [tarot] tarot size
        [jumbo] jumbo size
       *[other] { $size }
    }
misfit-small-type = { $points } pt type is hard to read: larger cards would help
misfit-crib-is-a-page = the crib is too long for a wallet, so it is a full page
