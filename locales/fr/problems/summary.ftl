summary-between = { $first } ; { $second }
summary-pages =
    { $count ->
        [one] { $count } page { $paper }
       *[other] { GROUPED($count) } pages { $paper }
    }
summary-large-print =
    { $count ->
        [one] gros caractères pour un élève
       *[other] gros caractères pour { $count } élèves
    }
summary-to-print =
    { $sheets ->
        [one] une feuille { $paper }
       *[other] { $sheets } feuilles { $paper }
    }
summary-sheets =
    { $sheets ->
        [one] { summary-card-count } de { $size }, sur { $sheets } feuille { $paper }
       *[other] { summary-card-count } de { $size }, sur { GROUPED($sheets) } feuilles { $paper }
    }
summary-single-cards =
    { $pages ->
        [one] { summary-card-count } de { $size }, sur { $pages } page
       *[other] { summary-card-count } de { $size }, sur { GROUPED($pages) } pages
    }
summary-card-count =
    { $cards ->
        [one] { $cards } carte
       *[other] { GROUPED($cards) } cartes
    }
summary-two-sided =
    { $sideways ->
        [yes] en paysage et recto verso, { summary-edge }
       *[no] en portrait et recto verso, { summary-edge }
    }
summary-edge =
    { $edge ->
        [short-edge] bord court
       *[long-edge] bord long
    }
summary-type = caractères de { $points } pt
summary-sets =
    { $count ->
        [one] { $count } version
       *[other] { GROUPED($count) } versions
    }
summary-legible-from = elles devraient être lisibles à environ { $metres } m ({ $feet } ft)
summary-envelope =
    { $box ->
        [yes] un étui pour { summary-card-count } de { $size }
       *[no] une pochette pour { summary-card-count } de { $size }
    }
summary-calibration =
    2 feuilles { $paper }, recto verso, { summary-edge } : imprimez celle qui est orientée comme vos
    cartes
summary-crib-not-made =
    le magicien a aussi besoin du mémo : utilisez { $folder } pour l’obtenir avec les cartes
summary-key-not-made = les tickets ont un corrigé : utilisez { $folder } pour l’obtenir avec eux
summary-slides =
    { $count ->
        [one] { $count } diapositive
       *[other] { GROUPED($count) } diapositives
    }
summary-read-names =
    { $count ->
        [one] { $count } nom lu dans { $source } : « { $first } »
       *[other] { GROUPED($count) } noms lus dans { $source } : de « { $first } » à « { $last } »
    }
summary-read-words =
    { $count ->
        [one] { $count } mot lu dans { $source } : « { $first } »
       *[other] { GROUPED($count) } mots lus dans { $source } : de « { $first } » à « { $last } »
    }
summary-read-pictures =
    { $count ->
        [one] { $count } image lue dans { $source } : « { $first } »
       *[other] { GROUPED($count) } images lues dans { $source } : de « { $first } » à « { $last } »
    }

summary-stock = { $count } cartes de { $size } sur { $paper }
