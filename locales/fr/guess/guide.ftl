guide-heading = Réservé au magicien
guide-note = <b>Réservé au magicien.</b>
guide-invite = <i>« { think-of }. Ne me dites rien. »</i>

guide-ask = Montrez chaque carte et demandez si le nombre y est.
guide-may-lie = On peut vous mentir une fois.
guide-name-it = Une pause, un regard, et annoncez-le.

guide-ask-shape =
    { $ink ->
       *[colour] Montrez chaque carte. Si le nombre y est, demandez sa couleur ou sa forme.
        [black] Montrez chaque carte. Si le nombre y est, demandez sa forme.
    }
guide-count =
    { $corner ->
        [hidden] Comptez la clé de la carte :
       *[other] Prenez le nombre du { corner } et comptez-le :
    }
guide-add = Additionnez le tout : c’est le nombre secret.
