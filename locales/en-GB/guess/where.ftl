### Where a secret is. Other messages get one of these as $where, after "is", "belongs" or "find".

# $keys is a list of $key-count numbers.
where-keys =
    { $key-count ->
        [0] on no card at all
        [one] on the card with the key { $keys }
       *[other] on the cards with the keys { $keys }
    }
# For colour cards, $where is a list of these. $key is the card's key.
where-shape = in { hue.a } on the { $key } card
