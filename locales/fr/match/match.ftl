match-trick-name = Les cartes jumelles
match-lead = Ton ami fait tous les choix, et pourtant chaque carte retrouve sa jumelle.

match-effect = L’effet
match-two-piles =
    Il y a deux tas de { WORDS($pairs) } cartes. Ton ami épelle une formule magique en mélangeant, à
    chaque lettre, le tas de son choix, et l’on met les cartes de côté deux par deux. Les deux
    dernières sont jumelles. Tu retournes alors les autres : <i>toutes</i> vont par paires. La
    formule est :

match-cards = Les cartes
match-back = une carte face cachée
match-mates =
    Il en faut deux de chaque, toutes avec le même dos. Deux cartes qui vont ensemble sont dites
    <b>jumelles</b>.

match-perform = Comment faire le tour
match-pictures = Sur les dessins, la carte du dessus est à gauche, et tu vois toutes les faces.
match-save-room =
    Pour gagner de la place, ils n’utilisent que { WORDS($pairs) } paires, et la formule
    { $phrase }.
match-stack =
    <b>Prépare le paquet</b> en secret, face cachée : une carte de chaque sorte, puis leurs jumelles
    dans le même ordre :
match-cut =
    <b>Laisse ton ami couper</b> autant qu’il veut, mais pas mélanger. Une coupe peut donner ceci :
match-split =
    <b>Partage le paquet.</b> Fais glisser la moitié du dessus sans changer son ordre, et pose-la
    face cachée. Retourne l’autre moitié à côté, face visible :
match-spell-word = <b>Épelle le premier mot.</b>
match-spell-line = <b>Épelle le premier mot ou la première ligne.</b>
match-each-letter = À chaque lettre, ton ami choisit un tas et passe la carte du dessus en dessous.
match-suppose =
    { $up ->
        [0] Supposons que, pour « <bdi>{ $step }</bdi> », il choisisse une fois le tas face cachée :
       *[other]
            Supposons que, pour « <bdi>{ $step }</bdi> », il choisisse
            { WORDS($down, form: "feminine") } fois le tas face cachée et
            { WORDS($up, form: "feminine") } fois le tas face visible :
    }
match-set-aside =
    <b>Mets de côté les deux cartes du dessus</b>, ensemble, sans montrer celle qui est cachée :
match-finish =
    { $pairs ->
        [2]
            <b>Il reste une carte</b> dans chaque tas. Retourne celle qui est cachée : elles sont
            jumelles. Savoure l’effet, puis montre l’autre paire.
       *[other]
            <b>Continue</b> ainsi jusqu’à ce qu’il reste une carte dans chaque tas. Retourne celle
            qui est cachée : elles sont jumelles. Savoure l’effet, puis montre toutes les autres
            paires.
    }
match-row-down = Tas face cachée
match-row-up = Tas face visible
match-row-aside = De côté

match-why = Pourquoi ça marche
match-ring =
    <b>Couper ne change rien d’important.</b> Imagine le paquet disposé en cercle. Chaque carte est
    en face de sa jumelle, et une coupe ne fait que tourner le cercle. Les deux moitiés ont donc
    toujours les mêmes cartes dans le même ordre.
match-mirror =
    <b>Retourner un tas inverse son ordre.</b> Les deux tas sont maintenant en miroir : la carte du
    dessus de l’un est la jumelle de la carte du dessous de l’autre.
match-cards-above =
    { $gap ->
        [one] Avec { WORDS($pairs) } cartes par tas, cette jumelle a une carte au-dessus d’elle.
       *[other]
            Avec { WORDS($pairs) } cartes par tas, cette jumelle a { WORDS($gap) } cartes au-dessus
            d’elle.
    }
match-no-choice =
    <b>Le choix n’en est pas un.</b> Suis des yeux la jumelle de la première carte du tas face
    cachée. Déplace une carte du tas face visible : cette jumelle monte d’un cran. Déplace une carte
    du tas face cachée : une nouvelle carte arrive dessus, et sa jumelle est un cran plus haut que
    la précédente. Dans les deux cas, l’écart diminue de un.
match-gap-gone =
    { $gap ->
        [one] Après un déplacement, il n’y a plus d’écart : les deux cartes du dessus sont jumelles.
       *[other]
            Après { WORDS($gap) } déplacements, il n’y a plus d’écart : les deux cartes du dessus
            sont jumelles.
    }
match-rule =
    Retire-les : les tas sont de nouveau en miroir, avec une carte de moins. Pour des tas de
    <i>N</i> cartes, il faut donc <i>N</i> − 1 lettres. Avec <i>N</i> déplacements de plus, on
    refait un tour de cercle : 2<i>N</i> − 1 ou 3<i>N</i> − 1 lettres conviennent aussi :
match-pile-size = Cartes par tas
match-letters-that-work = Nombres de lettres possibles
match-our-phrase = Notre formule

match-write = Écris ta propre formule
match-try-eleven = Pour quelles tailles de tas un mot de onze lettres marche-t-il ?
    .answer =
        { $piles }. Ajoute un au nombre de lettres : 11 + 1 = 12. Tout tas dont la taille divise 12
        convient.
match-try-mend =
    Quelqu’un essaie « { $phrase } » avec { WORDS($pairs) } paires. Quel mot fait rater le tour ?
    Remplace-le.
    .answer =
        { $word } a { $letters } lettres, mais pour des tas de { $pile }, il en faut { $counts },
        etc. Tout mot d’une de ces longueurs convient.
match-try-own =
    Écris ta propre formule pour cinq paires. Choisis la longueur de ses quatre mots à l’aide du
    tableau, puis teste-la avec les cartes.
    .answer = Il y en a beaucoup. En voici deux : { $phrases }
match-try-whole-deck =
    Un jeu complet de cartes à jouer compte 26 paires. Combien de lettres faut-il au minimum pour la
    première étape ? Et pour toute la formule ?
    .answer =
        25 pour la première étape : il faut donc une ligne de plusieurs mots. En tout, 25 + 24 + … +
        1 = 325.

match-credit-heading = D’où vient ce tour
match-credit =
    Howard Adams a inventé ce tour et l’a publié dans <i>OICUFESP</i> en 1984. Martin Gardner l’a
    décrit dans le magazine <i>GAMES</i> en février 2010, en mettant ses lecteurs au défi de trouver
    une formule pour davantage de cartes, voire pour le jeu entier.
match-answers = Réponses
