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
slide-own-cards = Regardez toutes vos cartes.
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
slide-keys-double = Chaque clé est le double de la précédente
slide-keys-times = Chaque clé vaut { WORDS($base) } fois la précédente
slide-keys-families = Chaque famille de clés vaut { WORDS($base) } fois celle d’avant
slide-keys-own = Les clés ne laissent aucun trou
slide-keys-own-rule =
    La première est 1. Chacune des autres dépasse d’au plus un la somme des précédentes.
slide-fibonacci = Les clés sont les nombres de Fibonacci
slide-fibonacci-rule =
    La somme de deux voisines donne la suivante. Aucun nombre n’a donc besoin de deux voisines.
slide-primes = Les clés : les nombres premiers et leurs puissances
slide-what-a-prime-is =
    Un <b>nombre premier</b> n’est que dans deux tables, la sienne et celle de 1 :
slide-what-a-power-is =
    Multipliez un nombre premier par lui-même pour obtenir ses <b>puissances</b> :
slide-add-keys = Voici les cartes « oui » : additionnez leurs clés
slide-multiply-keys = Voici les cartes « oui » : multipliez leurs clés
slide-count-keys = Pour { entry.the }, la forme dit combien de fois compter la clé
slide-split = Et à l’envers : où placer { $secret } ?
slide-biggest-key = Quelle est la plus grande clé possible ? Que reste-t-il ?
slide-biggest-key-times = La plus grande clé possible ? Combien de fois ? Que reste-t-il ?
slide-biggest-factor = Quelle est la plus grande clé qui le divise ? Divisez. Qu’obtient-on ?
slide-checks = Cartes à clé pour { entry.the } : quels symboles sont impairs ?
slide-checks-answer =
    { $count ->
        [0] Aucun : pas de carte de contrôle.
        [one] Seulement { $suits } : on ajoute cette carte de contrôle.
       *[other] { $suits } : on ajoute ces cartes de contrôle.
    }
slide-lie = Un menteur dit oui à ces cartes. Où a-t-il menti ?
slide-lie-answer = { $counts } : les impairs désignent la carte <b>{ $suits }</b>.
slide-catch = Démasquer le mensonge
slide-notation =
    { $kind ->
        [binary] Écrire les nombres en binaire
       *[base] Écrire les nombres en base { $base }
        [code] Coder les nombres
        [factors] Décomposer en facteurs premiers
        [keys] Des nombres aux clés, et inversement
    }
slide-written =
    { $kind ->
        [binary] En binaire
       *[base] En base { $base }
        [code] Son code
        [factors] Facteurs premiers
        [keys] Ses clés
    }
slide-number = Nombre
slide-to-binary = Une colonne par clé, la plus grande d’abord. Écrivez 1 si la clé sert, et 0 sinon.
slide-to-base =
    Chaque colonne vaut { WORDS($base) } fois sa voisine de droite. Écrivez combien de fois chacune
    sert.
slide-small-base = Le petit { $base } indique la base.
slide-to-primes =
    Divisez par le plus petit diviseur premier, jusqu’à obtenir 1. Regroupez les facteurs égaux :
    chaque puissance est une clé.
slide-from-columns =
    Un chiffre par colonne, le dernier tout à droite. Multipliez chacun par la valeur de sa colonne,
    puis additionnez.
slide-from-primes =
    Le petit nombre en haut dit combien de fois prendre ce facteur. Calculez chaque puissance, puis
    multipliez-les.
slide-reach = Jusqu’où peuvent aller les cartes ?
slide-reach-how = Écrivez les clés sans dépasser ce nombre. Chaque clé donne une carte.
slide-computers = Pourquoi les ordinateurs font pareil
slide-computers-problem =
    Une rayure sur un disque ou un parasite sur une ligne peut changer un 1 en 0. C’est un mensonge.
slide-computers-cure =
    Les ordinateurs ajoutent donc des chiffres de contrôle, comme nos cartes de contrôle. Les
    comptes impairs désignent le chiffre faux, corrigé sans rien redemander.
slide-computers-credit = Richard Hamming a publié cette idée en 1950.

slide-build = Fabriquez votre jeu
slide-build-split = Décomposez en clés les nombres de 1 à { $last }, dans l’ordre.
slide-build-write = Écrivez chacun sur la carte de chaque clé. Des cases peuvent rester vides.
slide-build-write-shapes =
    Écrivez chacun sur la carte de chaque clé, dans la forme qui dit combien de fois.
slide-build-checks = Comptez ses symboles. Écrivez-le sur la carte de contrôle des impairs.
slide-build-test = Testez vos cartes avec un autre binôme. Si ça rate, trouvez le bug !
slide-yes-key = O
slide-no-key = N
