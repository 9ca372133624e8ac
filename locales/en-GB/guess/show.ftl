### A deck, listed in the terminal.

# $scheme is a name that users type.
show-heading =
    { $cards ->
        [one] { $scheme }, 1 to { $max }: { $cards } card
       *[other] { $scheme }, 1 to { $max }: { $cards } cards
    }
# Over a card's entries. Its suits follow, if it has any.
show-key = Key { $key }
show-check-card = Check card
