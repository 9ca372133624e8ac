misfit-title = le titre ne tient pas sur { a-card }
misfit-label = il n’y a pas de place pour { $field } sur des cartes de ce format
misfit-link = le QR code de ce lien serait trop fin pour un téléphone
misfit-shorter-link = utilisez un lien plus court
misfit-entry = « { $entry } » est trop long pour { a-card }, en { $points } pt
misfit-shorten = raccourcissez-le
misfit-not-poker =
    { $name ->
        [tarot] ce jeu est illisible au format poker : les cartes sont donc au format tarot
        [jumbo] ce jeu est illisible au format poker : les cartes sont donc au format géant
       *[other] ce jeu est illisible au format poker : les cartes mesurent donc { $size }
    }
misfit-crib-is-a-page = le mémo est trop long pour un portefeuille : il occupe donc une page entière
misfit-giveaway =
    ce jeu et sa méthode ne tiennent pas sur une carte de visite pliée, en { $points } pt
misfit-no-room = il n’y a pas assez de place sur une carte de ce format
