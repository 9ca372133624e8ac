modular-name = cartes des restes

modular-disguise =
    Chaque carte divise en secret par son propre nombre, et les formes sont les <b>restes</b>. Si le
    reste est nul, le nombre n’est pas sur la carte. Voici { $secret } :
modular-keys =
    La clé d’une forme donne le reste de cette forme sur sa carte, et un reste nul sur les autres.
    Additionner les clés règle donc chaque reste sans toucher aux autres. Le nombre de chaque carte
    divise { $modulus } : retirer { $modulus } ne change donc aucun reste non plus :
modular-theorem =
    Deux nombres plus petits que { $modulus } n’ont jamais les mêmes restes, car les diviseurs n’ont
    aucun facteur commun. C’est le <b>théorème des restes chinois</b>.
modular-by-hand =
    Prends { cards }, pour les clés { $keys }. Divise chaque nombre jusqu’à { $max } comme l’indique
    le premier tableau, et écris-le dans la forme de son reste. Mets la clé de chaque forme en
    premier. Tu dois obtenir le second tableau.
modular-slip =
    <b>Ton résultat est trop grand.</b> Il faut parfois retirer { $modulus } plusieurs fois.
modular-credit =
    L’énigme du nombre à retrouver par ses restes figure dans le <i>Sunzi Suanjing</i>, un livre
    chinois vieux d’environ 1{"\u00A0"}500 ans. Qin Jiushao a donné la méthode générale en 1247.

modular-flourish =
    Vous pouvez vous passer des cartes. Demandez le reste de la division par le nombre de chaque
    carte, et additionnez les mêmes clés.
modular-script-glimpse =
    Apprenez les clés du mémo : il vous suffira de savoir quelle carte il tient. Puis regardez-le
    dans les yeux.
modular-script-total =
    Additionnez au fur et à mesure, et retirez { $modulus } dès que possible pour garder un petit
    total.
modular-script-mend-sum =
    Si vous avez déjà annoncé une mauvaise réponse, demandez la bonne. Cherchez-la carte par carte,
    et arrêtez-vous sur celle de l’erreur.

modular-method-digits =
    { $shown ->
       *[yes] Chaque forme a aussi sa clé : le premier nombre de cette forme sur la carte.
        [no] Chaque forme a aussi sa clé. Pour { $counts }, dans l’ordre : { $table }.
    } Pour chaque carte où figure { noun.secret }, on ajoute la clé de la forme annoncée. Puis on
    retire { $modulus } autant de fois que possible.
modular-method-digit = { hue.a }
modular-explain-add =
    On additionne les valeurs des réponses, et on retire { $modulus } autant de fois que possible :
modular-young-add =
    Chaque forme a aussi sa clé. Avec le tableau, additionne les clés des formes de ton ami. Retire
    { $modulus } autant de fois que possible. Tu connais le secret !
modular-young-why-keys =
    Chaque carte partage un nombre en groupes, et la forme montre ce qui reste. Ici, deux nombres
    n’ont jamais les mêmes restes sur toutes les cartes.
modular-home-why-add =
    Chaque carte divise par son propre nombre, et la forme indique le reste. Deux nombres plus
    petits que { $modulus } n’ont jamais les mêmes restes, et les clés sont choisies pour que leur
    somme ait justement ceux-là.

modular-slide-keys = Chaque forme de chaque carte a sa clé
modular-slide-divisions = Chaque carte est une division
modular-slide-shapes = La forme indique le <b>reste</b> de la division. Voici les clés :
modular-slide-add-keys = Ajoutez les clés des formes. Retirez { $modulus } tant que possible
modular-slide-biggest-key =
    Divisez, et gardez le reste. S’il est nul, le nombre ne va pas sur cette carte.
modular-table-still-to-make = Carte
modular-table-take-away = Division
modular-table-leaves = Reste
modular-slide-notation =
    { $kind ->
        [keys] Des nombres aux clés, et retour
       *[other] Écrire les nombres avec des restes
    }
modular-slide-written =
    { $kind ->
        [keys] Ses clés
       *[other] Ses restes
    }
modular-slide-to-base = Faites une colonne par carte.
modular-slide-from-columns = Ajoutez la clé de chaque reste. Retirez { $modulus } tant que possible.
modular-slide-build-split = Divisez chaque nombre de 1 à { $last }, comme l’indique le tableau.
modular-slide-build-write-shapes =
    Écrivez-le dans la forme de son reste. Si le reste est nul, ne l’écrivez pas.

modular-pattern =
    Il manque une table de multiplication à chaque carte, et ses formes reviennent en boucle : ce
    sont les restes. Les nombres présents sur une seule carte sont les clés.
modular-lesson-aim-most =
    { $level ->
        [starter] La plupart savent trouver ce qui reste quand on partage un nombre en groupes.
       *[core] La plupart savent calculer les restes d’un nombre, et le retrouver à partir d’eux.
        [extension]
            La plupart savent énoncer le théorème des restes chinois, et dire pourquoi un facteur
            commun le met en défaut.
    }
modular-lesson-rule-of-keys = Demandez le reste de chaque clé dans les divisions des autres cartes.
modular-lesson-biggest-key =
    « Je veux placer { $secret } sur les cartes. Que reste-t-il dans la division de cette carte ?
    Quelle forme est-ce ? »
modular-lesson-apparatus = Donnez des jetons à répartir en groupes égaux, et une table de Pythagore.
modular-lesson-double-range =
    Trouver les clés de cartes qui divisent par 2 et par 7. (7 ; et 8, 2, 10, 4, 12 et 6.)
modular-lesson-invent-keys =
    On additionne deux nombres. Que deviennent leurs restes ? (Ils s’additionnent aussi, en
    repartant de zéro au diviseur.)
modular-mistake = <b>Donner le quotient au lieu du reste.</b> Demandez : « Combien en reste-t-il ? »
modular-second-mistake =
    <b>« Plus de cartes, ça va toujours plus loin. »</b> Une carte qui divise par 2 n’apporte rien à
    celle qui divise par 4.
modular-topics = Division euclidienne ; multiples et diviseurs communs ; théorème des restes chinois
modular-plenary-reach = Comment aller plus loin avec ce tour ?
modular-plenary-reach-any =
    À { $modulus }, les restes recommencent. Pour aller au-delà, il faut une autre carte, dont le
    nombre n’a aucun facteur commun avec les autres.
modular-plenary-million =
    L’énigme de Sunzi : comptés par trois, il en reste 2 ; par cinq, 3 ; par sept, 2. Combien y en
    a-t-il ?
    .answer = 23. Ou bien 128, et ainsi de suite, de 105 en 105.

modular-worksheet-rule-add =
    Additionne les clés des formes d’un nombre, et retire { $modulus } autant de fois que possible.
modular-worksheet-rule-biggest = Pour trouver ses formes, divise et garde les restes.
modular-worksheet-to-base = Écris les restes de <b>{ $secret }</b>, dans l’ordre des cartes.
modular-worksheet-to-ordinary =
    Quel nombre plus petit que { $modulus } a pour restes <b>{ $written }</b> ?
modular-clue = par { $divisor } il en reste { $remainder }
modular-puzzle-sweets =
    J’ai moins de { $modulus } bonbons. Quand je les groupe, { $clues }. Combien en ai-je ?
    .answer = <b>{ $secret }</b>{"\u2003"}{ $sum }
modular-puzzle-next =
    Quel est le premier nombre après <b>{ $secret }</b> qui a tous les mêmes restes ?
    .answer = <b>{ $next }</b>{"\u2003"}Les restes reviennent tous les { $modulus }.
modular-puzzle-shared =
    Deux cartes divisent par <b>{ $first }</b> et par <b>{ $second }</b>. Quel est le plus petit
    nombre absent des deux ?
    .answer =
        <b>{ $least }</b>{"\u2003"}C’est moins que leur produit, car ils ont un facteur commun.
modular-reason =
    { $level ->
        [starter] Choisis une carte. Que remarques-tu sur les nombres qui y manquent ?
       *[core] Explique pourquoi { $modulus } ne peut pas être un secret avec ces cartes.
        [extension]
            Prouve que deux nombres plus petits que { $modulus } n’ont jamais les mêmes restes.
    }
    .answer =
        { $level ->
            [starter] Ils sont tous dans une même table de multiplication.
           *[core] Son reste est nul pour chaque carte : il n’est donc sur aucune, comme 0.
            [extension]
                Leur différence aurait un reste nul pour chaque carte. Les diviseurs étant sans
                facteur commun, ce serait un multiple de { $modulus }, ce qui est trop grand.
        }
