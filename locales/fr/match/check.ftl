check-pile = Tas
check-step = Étape
check-letters = Lettres
check-works = Marche ?
check-counts = Nombres possibles
check-missing = (manquante)
check-yes = oui
check-no = NON
check-too-many = aucun : une étape de trop

check-passed = Cette formule marche pour { $pairs } paires.
check-failed = Cette formule ne marche pas pour { $pairs } paires.

check-nothing-fits = Rien dans ce texte ne marche pour { $pairs } paires.
check-nearest =
    { $done ->
        [0] Le meilleur passage, à partir de la ligne { $line }, réussit 0 étape sur { $steps }.
        [one]
            Le meilleur passage, à partir de la ligne { $line }, réussit { $done } étape sur
            { $steps } :
       *[other]
            Le meilleur passage, à partir de la ligne { $line }, réussit { $done } étapes sur
            { $steps } :
    }
check-text-ends = L’étape suivante demande { $counts } lettres, mais le texte s’arrête là.
check-text-goes-on =
    L’étape suivante demande { $counts } lettres, mais le texte continue ainsi : « { $text } »
