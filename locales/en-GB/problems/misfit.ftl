### Things that do not fit a card. $points is a size of type.
### { a-card } is in grammar.ftl.

misfit-title = the title does not fit { a-card }
# $field is the title, the byline or the logo.
misfit-label = there is no room for { $field } on cards of this size
misfit-link = the QR code for this link would be too fine for a phone to read
misfit-shorter-link = use a shorter link
misfit-entry = '{ $entry }' is too long for { a-card } at { $points } pt
# "It" is a title or an entry.
misfit-shorten = shorten it

## Warnings

misfit-not-poker =
    this deck is not legible on poker cards, so these are { $name ->
        [tarot] tarot size
        [jumbo] jumbo size
       *[other] { $size }
    }
misfit-crib-is-a-page = the crib is too long for a wallet, so it is a full page
misfit-giveaway = this deck and its method do not fit a folded business card at { $points } pt
misfit-no-room = there is too little room on a card of this size
