slide-invite = { think-of }.
slide-keep-secret = Gardez le secret !
slide-may-lie = Vous pouvez mentir une fois !
slide-choose = Choisissez { noun.a }
slide-verdict = Je lis dans vos pensées…

slide-hunt = Cherchez la règle
slide-notice = Que remarquez-vous sur les cartes ?
slide-swap = Et si chaque { noun } cachait un nombre ?
slide-colours =
    { $ink ->
       *[colour] Suivez les couleurs d’une carte. Quelle est la règle ?
        [black] Suivez les formes d’une carte. Quelle est la règle ?
    }
slide-one-card = Quels nombres sont sur une seule carte ?
slide-count-suits = Choisissez { noun.a }. Comptez chaque symbole sur ses cartes.
slide-find-cards = Sur quelles cartes trouve-t-on { entry.the } ?
slide-corners = Comment obtenir { $secret } avec ces cartes ?
slide-test-idea =
    { $subject ->
        [word] Testez votre idée avec « { $entry } ». Le secret est sur la diapositive suivante.
        [picture]
            Testez votre idée avec l’image « { $entry } ». Le secret est sur la diapositive
            suivante.
       *[other]
            Testez votre idée avec { article }{ $entry }. Le secret est sur la diapositive suivante.
    }

slide-halves = Chaque carte cache la moitié de ce qui reste
slide-one-place = À la fin, il ne reste que le secret.
slide-keys =
    { $subject ->
        [number] Le premier nombre d’une carte est sa clé
        [day] Le premier nombre d’une carte est sa clé
       *[other]
            { $gender ->
                [feminine] La clé est le numéro de la première { noun }
               *[masculine] La clé est le numéro du premier { noun }
            }
    }
slide-keys-and-checks = Les cartes à plusieurs symboles ont une clé
slide-add-keys = Voici les cartes « oui » : additionnez leurs clés
slide-multiply-keys = Voici les cartes « oui » : multipliez leurs clés
slide-count-keys = Pour { entry.the }, la forme dit combien de fois compter la clé
slide-split = Et à l’envers : où placer { $secret } ?
slide-biggest-key = Quelle est la plus grande clé possible ? Que reste-t-il ?
slide-biggest-key-times = La plus grande clé possible ? Combien de fois ? Que reste-t-il ?
slide-checks = Cartes à clé pour { entry.the } : quels symboles sont impairs ?
slide-checks-answer =
    { $count ->
        [0] Aucun : pas de carte de contrôle.
        [one] Seulement { $suits } : on ajoute cette carte de contrôle.
       *[other] { $suits } : on ajoute ces cartes de contrôle.
    }
slide-lie = Un menteur dit oui à ces cartes. Où a-t-il menti ?
slide-lie-answer = { $counts } : les impairs désignent la carte <b>{ $suits }</b>.

slide-build = Fabriquez votre jeu
slide-build-split = Décomposez en clés les nombres de 1 à { $last }, dans l’ordre.
slide-build-write = Écrivez chacun sur la carte de chaque clé. Des cases peuvent rester vides.
slide-build-write-shapes =
    Écrivez chacun sur la carte de chaque clé, dans la forme qui dit combien de fois.
slide-build-checks = Comptez ses symboles. Écrivez-le sur la carte de contrôle des impairs.
slide-build-test = Testez vos cartes avec un autre binôme. Si ça rate, trouvez le bug !
slide-yes-key = O
slide-no-key = N
