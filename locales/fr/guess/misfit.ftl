misfit-numbers =
    { $count ->
        [one] { $count } nombre ne tient pas sur { a-card }, en { $points } pt ou plus
       *[other]
            { GROUPED($count) } nombres ne tiennent pas sur { a-card }, en { $points } pt ou plus
    }
misfit-words =
    { $count ->
        [one] { $count } mot ne tient pas sur { a-card }, en { $points } pt ou plus
       *[other] { GROUPED($count) } mots ne tiennent pas sur { a-card }, en { $points } pt ou plus
    }
misfit-pictures =
    { $count ->
        [one] { $count } image ne tient pas sur { a-card }, en { $points } pt ou plus
       *[other] { GROUPED($count) } images ne tiennent pas sur { a-card }, en { $points } pt ou plus
    }
misfit-any-card =
    { GROUPED($count) } éléments de cette longueur ne tiennent pas sur une carte, en { $points } pt
misfit-shorter-list = utilisez une liste plus courte, ou des éléments plus courts
misfit-smaller-range = diminuez { $max }
misfit-far-larger = utilisez un papier bien plus grand

misfit-small-type =
    des caractères de { $points } pt se lisent mal : de plus grandes cartes aideraient
