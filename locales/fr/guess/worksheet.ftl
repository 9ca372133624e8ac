worksheet-box = un cadre pour une clé et ses nombres
worksheet-boxes = Une case sous chacune des clés { $keys }.
worksheet-gap = trou

worksheet-range = Nos cartes vont de 1 à { $max }.
worksheet-even-suits = Sans mensonge, chaque symbole est sur un nombre pair de cartes <i>oui</i>.
worksheet-keys =
    { $cards ->
        [one] Leur clé est <b>{ $keys }</b>.
       *[other] Leurs clés sont <b>{ $keys }</b>.
    }
worksheet-prime-keys = Leurs clés sont les nombres premiers et leurs puissances : <b>{ $keys }</b>.
worksheet-rule-shapes = La forme dit combien de fois compter la clé. Ensuite, on additionne.
worksheet-rule-add =
    { $level ->
        [starter] Additionne les clés des cartes <i>oui</i> pour trouver le secret.
       *[other] Un nombre est la somme des clés de ses cartes.
    }
worksheet-rule-biggest =
    Pour trouver les cartes d’un nombre, prends toujours la plus grande clé possible.
worksheet-rule-multiply =
    { $level ->
        [starter] Multiplie les clés des cartes <i>oui</i> pour trouver le secret.
       *[other]
            Un nombre est le produit des clés de ses cartes, avec une seule clé par nombre premier.
    }
worksheet-no-key = aucune

worksheet-magician =
    { $level ->
        [starter] À toi de deviner ! { CAPITAL(noun.my) } est seulement { $where }.
       *[other] { CAPITAL(noun.the) } de ton ami est seulement { $where }.
    }
worksheet-magician-shapes =
    { $level ->
        [starter] À toi de deviner ! { CAPITAL(noun.my) } est { $where }, et nulle part ailleurs.
       *[other] { CAPITAL(noun.the) } de ton ami est { $where }, et nulle part ailleurs.
    }
worksheet-magician-suits =
    { $level ->
        [starter]
            À toi de deviner ! { CAPITAL(noun.my) } est { $where }, et n’est sur aucune autre carte
            à clé.
       *[other]
            { CAPITAL(noun.the) } de ton ami est { $where }, et n’est sur aucune autre carte à clé.
    }
worksheet-what-is-it = { noun.which }

worksheet-liar =
    Ton ami ment une fois. Il dit oui aux cartes marquées { $marked }, et non aux autres.
worksheet-which-lie = Carte du mensonge :
worksheet-which-secret = { CAPITAL(noun.their) } :
worksheet-liar-working = Ces symboles sont impairs. Puis { $sum }
worksheet-check-cards =
    { $level ->
        [starter]
            Regarde les cartes à un seul symbole. Entoure le symbole de celles où tu vois
            { entry.the-bold } :
       *[other]
            Les cartes à un seul symbole sont les cartes de contrôle. Entoure le symbole de celles
            où l’on doit trouver { entry.the-bold } :
    }
worksheet-odd-suits =
    Un menteur dit oui aux cartes marquées { $marked }. Entoure chaque symbole qui apparaît un
    nombre impair de fois :
worksheet-check-cards-working = Les symboles impairs sur les cartes à clé de { $sum }
worksheet-odd-suits-working = Il y a { $counts }.

worksheet-draw-shapes =
    Sous chaque clé, dessine la forme qui accompagne { entry.the-bold }, ou un tiret :
worksheet-has-shape = { $key } : { hue }
worksheet-has-dash = { $key } : tiret
worksheet-ring-keys =
    { $level ->
        [starter] Entoure les clés des cartes où l’on voit { entry.the-bold } :
       *[other] Entoure les clés des cartes où l’on trouve { entry.the-bold } :
    }
worksheet-write-keys = Écris les clés des cartes où l’on trouve { entry.the-bold }.

worksheet-to-code =
    Le code d’un nombre a un chiffre par carte, en partant de la plus grande clé : 1 s’il est sur la
    carte, 0 sinon. Écris le code de <b>{ $secret }</b>.
worksheet-to-primes =
    Décompose <b>{ $secret }</b> en produit de facteurs premiers, avec des puissances si possible.
worksheet-to-binary = Écris <b>{ $secret }</b> en binaire.
worksheet-to-base = Écris <b>{ $secret }</b> en base { $base }.
worksheet-to-large-base =
    Écris <b>{ $secret }</b> en base { $base }, avec des lettres pour les chiffres après 9 (A vaut
    10).
worksheet-from-code = Quel nombre a pour code <b>{ $written }</b> ?
worksheet-to-ordinary = Donne l’écriture décimale de <b>{ $written }</b>.

worksheet-gaps =
    { $level ->
        [starter] Des nombres se sont effacés ! Complète ce morceau de la carte de clé { $key } :
       *[other] Complète cette suite de nombres, tirée de la carte de clé { $key } :
    }
worksheet-gaps-in-shapes =
    { $level ->
        [starter] Complète. Ce sont des { hue.plural } de la carte du { $key } :
       *[other]
            Complète cette suite de nombres, tirée des { hue.plural } de la carte de clé { $key } :
    }
worksheet-misprint =
    { $level ->
        [starter] Entoure le nombre qui ne devrait pas être sur la carte de clé { $key } :
       *[other] Entoure l’intrus dans cette suite de nombres, tirée de la carte de clé { $key } :
    }
worksheet-misprint-in-shapes =
    { $level ->
        [starter] Entoure le nombre qui n’est pas dans { hue.a } sur la carte du { $key } :
       *[other]
            Entoure l’intrus dans cette suite, tirée des { hue.plural } de la carte de
            clé { $key } :
    }
worksheet-belongs = Sa place est { $where }.

worksheet-build =
    { $level ->
        [starter]
            Fabrique tes cartes. Écris chaque nombre de { $from } à { $to } dans tous ses cadres.
       *[other]
            Fabrique les cartes : écris chaque nombre de { $from } à { $to } dans tous les cadres où
            il doit être.
    }
worksheet-build-in-shapes =
    Fabrique les cartes : écris chaque nombre de { $from } à { $to } dans tous les cadres où il doit
    être, et entoure-le de sa forme.
worksheet-head-the-boxes = Donne une clé à chaque cadre au fur et à mesure.
worksheet-spare-boxes = Certains peuvent rester vides.
worksheet-box-heading = Clé { $key }
worksheet-box-answer = Clé { $key } : <b>{ $numbers }</b>
worksheet-shape-box-answer = Clé { $key }, { hue } : <b>{ $numbers }</b>

worksheet-how-many =
    Avec un jeu comme le nôtre, combien faut-il de cartes pour aller jusqu’à <b>{ $reach }</b> ?
worksheet-how-many-binary =
    Un autre jeu, tout simple, n’a que des clés qui doublent : 1, 2, 4, 8, etc. Combien de cartes
    lui faudrait-il pour aller jusqu’à <b>{ $reach }</b> ?
worksheet-no-empty-cards = Ne compte pas les cartes vides.
worksheet-how-many-working = Les clés sont { $keys }.
worksheet-best-base =
    On peut faire des cartes oui/non dans toutes les bases. En base dix, les clés iraient de 1 à 9,
    puis 10, 20, 30, etc. Combien de clés faut-il dans chaque base ci-dessous pour aller jusqu’à
    <b>{ $reach }</b> ? Quelle est la meilleure base, celle qui en demande le moins ?
worksheet-base-label = Base { $base } :
worksheet-best-label = Meilleure :
worksheet-best-base-answer = <b>{ $counts }, base 2</b>
worksheet-best-base-working = Clés par rang : { $sums }.
