show-heading =
    { $cards ->
        [one] { $scheme }, de 1 à { $max } : { $cards } carte
       *[other] { $scheme }, de 1 à { $max } : { $cards } cartes
    }
show-key = Clé { $key }
show-check-card = Carte de contrôle
