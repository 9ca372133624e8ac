compare-scheme = Système
compare-by-formula = Selon la formule

compare-needs = Cartes pour les nombres de 1 à { GROUPED($max) }
compare-really-needed = En réalité
compare-fullest = Nombres sur la plus remplie
compare-not-counted = non compté
compare-needs-formula =
    En base b, la formule de Guglielmo Vesco (arXiv:2510.01844) donne (b − 1) cartes par chiffre de
    { GROUPED($max) }. Elle compte aussi les cartes vides, qui ne sont jamais imprimées.
compare-too-long =
    Pour compter les cartes du système { $scheme }, il faut trouver tous les nombres premiers, ce
    qui est trop long au-delà de { GROUPED($max) }.

compare-reaches =
    { $cards ->
        [one] Le plus grand secret avec { $cards } carte
       *[other] Le plus grand secret avec { $cards } cartes
    }
compare-really-reached = En réalité
compare-reaches-formula =
    En base b, la formule de Guglielmo Vesco (arXiv:2510.01844) ne compte que les groupes complets
    de b − 1 cartes. En réalité, les cartes restantes permettent d’aller plus loin.
