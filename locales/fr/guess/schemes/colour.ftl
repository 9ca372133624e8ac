colour-name =
    { $ink ->
       *[colour] cartes à couleurs en base { $base }
        [black] cartes à formes en base { $base }
    }

colour-disguise =
    { $ink ->
       *[colour]
            Les couleurs et les formes ont l’air d’un décor, mais ce sont des <b>chiffres</b>
            déguisés.
        [black] Les formes ont l’air d’un décor, mais ce sont des <b>chiffres</b> déguisés.
    }
colour-places =
    En écriture décimale, chaque rang vaut dix fois celui de droite. En <b>base { $base }</b>,
    chaque rang vaut { WORDS($base) } fois son voisin, et les chiffres vont de 0 à { $top }. Voici
    { $secret }, qui s’écrit { $numeral } :
colour-card-for-each-place =
    Il y a une carte par rang, et sa clé est la valeur de ce rang. La forme qui entoure un nombre
    indique son chiffre à ce rang. Si ce chiffre est 0, le nombre n’est pas sur la carte. Voilà
    pourquoi tu trouves { $secret } { $where }.
colour-reads-out =
    { $ink ->
       *[colour]
            Ton ami te dicte donc son secret, chiffre par chiffre, en croyant ne nommer que des
            couleurs.
        [black]
            Ton ami te dicte donc son secret, chiffre par chiffre, en croyant ne nommer que des
            formes.
    }
colour-why-so-few = Pourquoi si peu de cartes ?
colour-more-answers =
    Une carte ordinaire a deux réponses, oui et non. Ici, une carte complète en a { WORDS($base) } :
    une par forme, et « pas ici ». Chaque réponse t’en apprend davantage, donc il en faut moins.
    Pour atteindre { $max }, le nombre de questions serait de { WORDS($binary) } avec des cartes
    ordinaires. Ici, il en faut { WORDS($cards, form: "feminine") }.

colour-by-hand-take =
    { $cards ->
        [one] Prends une carte, pour la clé { $keys }.
       *[other] Prends { cards }, pour les clés { $keys }.
    }
colour-by-hand-divide =
    { $cards ->
        [1]
            Divise par { $base } chaque nombre jusqu’à { $max }. Le reste est son chiffre pour la
            carte du 1.
       *[other]
            Divise par { $base } chaque nombre jusqu’à { $max }. Le reste est son chiffre pour la
            carte du 1, et le quotient son chiffre pour la carte du { $base }.
    }
colour-by-hand-write =
    Écris le nombre dans la forme de ce chiffre, ou ne l’écris pas si le chiffre est 0. Tu dois
    obtenir :
colour-try-missing =
    { $tiny ->
        [yes]
            Dans un jeu plus grand, quels nombres manqueraient sur la carte de clé 1, et pourquoi ?
       *[no] Quels nombres manquent sur la carte de clé 1, et pourquoi ?
    }
    .answer = Les multiples de { $base }. Leur reste est nul, donc leur chiffre des unités est 0.
colour-try-more-shapes =
    Imagine que tu disposes de { WORDS($base) } formes. En quelle base serais-tu, et jusqu’où
    iraient trois cartes ?
    .answer = En base { $next }, et jusqu’à { $next }<sup>3</sup> − 1 = { $reach }.
colour-slip-muddled =
    <b>Tu as confondu les formes.</b> Les premiers nombres de la carte du 1 te servent de rappel :
    chacun est dans la forme de son propre chiffre.
colour-slip-alike =
    <b>Les couleurs se distinguent mal.</b> Demande la forme : elle donne toujours le même chiffre.
colour-credit =
    L’idée de coder les chiffres par des couleurs vient de Fatin Sezin, qui a décrit un jeu en base
    4 dans « Number Guessing » (<i>The Australian Mathematics Teacher</i>, volume 65, numéro 3,
    2009). La mise en page, les couleurs et les formes sont les nôtres.

colour-flourish =
    { $ink ->
       *[colour]
            Avec si peu de cartes, personne ne soupçonne un calcul. Misez donc tout sur les
            couleurs : <i>« Ceux qui choisissent celle-là sont souvent cachottiers. »</i>
        [black]
            Avec si peu de cartes, personne ne soupçonne un calcul. Misez donc tout sur les formes :
            <i>« Ceux qui choisissent celle-là sont souvent cachottiers. »</i>
    }
colour-biggest-first =
    Commencez par la plus grande clé, tant que vous avez l’esprit frais. La dernière carte n’ajoute
    alors que { $top } au plus, ce qui vous laisse du temps pour le boniment.

colour-pattern =
    Chaque clé vaut { WORDS($base) } fois la précédente. La forme dit combien de fois compter la
    clé, et le total donne le secret. Sur chaque carte, les formes vont par séries aussi longues que
    la clé.
colour-mistake-shapes =
    <b>Additionner les clés en oubliant les formes.</b> Faites écrire « chiffre × clé » pour chaque
    carte.
colour-mistake-no =
    <b>« Un non ne nous apprend rien. »</b> C’est le chiffre 0, et il occupe un rang comme en base
    10.
colour-mistake-digit =
    <b>Utiliser { $base } comme chiffre.</b> Dès qu’on en a autant, on les échange contre une unité
    du rang suivant.
colour-topics =
    Numération de position en base { $base } et en base 10 ; multiplication ; puissances ; division
    euclidienne
colour-reason =
    { $level ->
        [starter] Regarde la carte de clé 1. Que remarques-tu sur les nombres qui n’y sont pas ?
       *[core] Aucun multiple de { $base } n’est sur la carte de clé 1. Explique pourquoi.
        [extension]
            Explique pourquoi <i>n</i> cartes de ce type ne peuvent jamais distinguer plus de
            { $base }<sup><i>n</i></sup> secrets.
    }
    .answer =
        { $level ->
            [starter] Ils sont dans la table de { $base }.
           *[core]
                Son reste dans la division par { $base } est nul, donc son chiffre des unités en
                base { $base } est 0.
            [extension]
                Chaque carte a { $base } réponses possibles : il y a donc
                { $base }<sup><i>n</i></sup> suites de réponses, et chaque secret doit avoir la
                sienne.
        }
