misfit-title = le titre ne tient pas sur { a-card }
misfit-label = il n’y a pas de place pour { $field } sur des cartes de ce format
misfit-link = le QR code de ce lien serait trop fin pour un téléphone
misfit-shorter-link = utilisez un lien plus court
misfit-giveaway =
    ce jeu et sa méthode ne tiennent pas sur une carte de visite pliée, en { $points } pt
misfit-entry = « { $entry } » est trop long pour { a-card }, en { $points } pt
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
misfit-shorten = raccourcissez-le
misfit-shorter-list = utilisez une liste plus courte, ou des éléments plus courts
misfit-smaller-range = diminuez { $max }
misfit-far-larger = utilisez un papier bien plus grand

misfit-not-poker =
    { $name ->
        [tarot] ce jeu est illisible au format poker : les cartes sont donc au format tarot
        [jumbo] ce jeu est illisible au format poker : les cartes sont donc au format géant
       *[other] ce jeu est illisible au format poker : les cartes mesurent donc { $size }
    }
misfit-small-type =
    des caractères de { $points } pt se lisent mal : de plus grandes cartes aideraient
misfit-crib-is-a-page = le mémo est trop long pour un portefeuille : il occupe donc une page entière
