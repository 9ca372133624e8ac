stacking-title = { $title } : ordre des cartes
stacking-lead = Comment préparer { WORDS($pairs) } paires de cartes à jouer ordinaires.
stacking-mates =
    Deux cartes à jouer sont <b>jumelles</b> si elles ont la même valeur et sont toutes deux rouges
    ou toutes deux noires. Pique va avec trèfle, et cœur avec carreau. Lisez chaque rangée de gauche
    à droite : la première carte est le dessus du paquet, face cachée.
stacking-top = La moitié du dessus
stacking-bottom = La moitié du dessous : leurs jumelles, dans le même ordre
stacking-any-cards =
    D’autres cartes conviennent aussi, pourvu que les deux moitiés soient dans le même ordre. Coupez
    autant que vous voulez, mais ne mélangez jamais. Votre formule est :
stacking-whole-deck = Le jeu entier
stacking-jokers =
    Retirez les jokers. Rangez chaque famille de l’as au roi, en alternant les noires et les rouges.
    Cela fait 26 paires, et demande une formule de 25 étapes.
stacking-rank =
    { $rank ->
        [1] 1
        [11] V
        [12] D
        [13] R
       *[other] { $rank }
    }
