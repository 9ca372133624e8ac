binary-name = cartes binaires

binary-keys =
    { $cards ->
        [1]
            Ici, la seule clé est 1. Dans un jeu plus grand, on la doublerait pour obtenir les
            suivantes.
       *[other] Regarde les clés : { $keys }. Chacune est le double de la précédente.
    }
binary-powers =
    Ces nombres sont les <b>puissances de deux</b>, et ils ont un talent particulier. On peut
    obtenir n’importe quel nombre entier en additionnant certains d’entre eux, sans prendre deux
    fois le même, et <i>d’une seule façon</i>.
binary-ingredients =
    Un nombre est imprimé sur une carte quand il a besoin de la clé de cette carte. Les réponses de
    ton ami te livrent donc les ingrédients de son nombre : tu n’as plus qu’à les réunir.
binary-to-binary = De l’écriture décimale au binaire
binary-take-away =
    Pour trouver les ingrédients de { $secret }, retire à chaque fois la plus grande clé possible :
binary-no-choice =
    Tu n’as jamais le choix. Chaque clé vaut un de plus que toutes les précédentes réunies : si tu
    sautes une clé possible, les plus petites ne suffiront pas à la remplacer.
binary-write =
    Écris maintenant 1 pour chaque clé utilisée et 0 pour les autres, en commençant par la plus
    grande. Voilà { $secret } en <b>binaire</b>, ou base 2. C’est comme l’écriture décimale, sauf
    que chaque rang vaut deux fois celui de droite, et non dix fois :
binary-add-places =
    Additionne les valeurs des rangs qui portent un 1. Le petit 2 indique que le nombre est écrit en
    binaire :
binary-spelt-out =
    C’est le calcul que tu fais pendant le tour. Chaque oui est un 1 et chaque non un 0 : sans le
    savoir, ton ami t’a dicté son secret en binaire. C’est ainsi que les ordinateurs stockent les
    nombres entiers.

binary-by-hand =
    Écris chaque nombre jusqu’à { $max } comme une somme de clés, sans prendre deux fois la même.
binary-try-odd = Regarde la carte de clé 1. Qu’ont ses nombres en commun, et pourquoi ?
    .answer =
        Ils sont tous impairs. Les autres puissances de deux sont paires : sans le 1, impossible
        d’obtenir un nombre impair.
binary-try-fewer =
    Un tour pourrait-il trouver un nombre de 1 à { $reach } avec seulement { cards } et des réponses
    par oui ou par non ?
    .answer =
        Non. Chaque carte double le nombre de façons de répondre : il n’y en a donc que
        2<sup>{ $cards }</sup> = { $ways }. Certains nombres auraient les mêmes réponses.
binary-slip =
    <b>Tu as compté un non.</b> Mets les <i>oui</i> dans un tas à part. Si ton erreur vaut
    exactement une clé, c’est sa carte la coupable.
binary-credit =
    Gottfried Leibniz a publié une explication de l’arithmétique binaire en 1703. Le tour fait
    encore recette : Giuseppe Polone le présente dans les rues de Naples, avec des cartes qui vont
    jusqu’à 60.

binary-flourish =
    Beaucoup de gens ont eu ces cartes dans une boîte de magie, et guettent votre coup d’œil vers un
    coin. Ne vous laissez donc jamais surprendre. { binary-hand-over } demandez qu’on vous rende
    celles où { noun.the } <i>n’est pas</i>, et retirez leurs clés de { $total }. Vous semblez
    n’utiliser que les cartes qui ne vous apprennent rien.
binary-hand-over =
    { $subject ->
        [day] Confiez au spectateur les { WORDS($cards) } cartes des jours, sans celles des mois,
       *[other] Confiez toutes les cartes au spectateur,
    }

binary-pattern =
    Les clés doublent d’une carte à l’autre, et la somme des clés des <i>oui</i> donne le secret.
    Sur chaque carte, les nombres vont par séries aussi longues que la clé, séparées par des trous
    de même longueur.
binary-mistake-twos =
    <b>« Les clés vont de deux en deux. »</b> Les élèves attendent 6 après 4. Demandez-leur
    d’obtenir 6 avec les clés déjà connues, puis de trouver le premier nombre impossible à obtenir.
binary-mistake-twice =
    <b>« Je peux prendre deux fois la même clé. »</b> Une carte ne reçoit qu’une réponse. Deux clés
    identiques s’échangent contre la suivante.
binary-mistake-ten =
    <b>Lire « dix » le 10 binaire.</b> Dites « un, zéro », et écrivez la valeur des rangs au-dessus
    des chiffres.
binary-topics =
    Numération de position, puissances de deux et écriture binaire ; représentation des données en
    informatique
binary-reason =
    { $level ->
        [starter] Regarde les clés. Comment passe-t-on d’une clé à la suivante ?
       *[core] Tous les nombres de la carte de clé 1 sont impairs. Explique pourquoi.
        [extension] Démontre que deux choix de clés différents n’ont jamais la même somme.
    }
    .answer =
        { $level ->
            [starter] On la double.
           *[core]
                Toutes les autres clés sont paires, donc leur somme aussi. Un nombre est impair
                exactement quand il utilise le 1.
            [extension]
                Prenons la plus grande clé qui figure dans un choix et pas dans l’autre. Elle vaut
                un de plus que toutes les clés plus petites réunies : l’autre choix ne peut pas
                combler l’écart.
        }
