piles-name = La carte au nombre
piles-lead = Une carte simplement pensée arrive au rang choisi par le spectateur.
piles-effect =
    Un spectateur pense à une carte parmi { $cards }, et annonce un nombre de 1 à { $cards }. Vous
    distribuez { $deals } fois les cartes en tas, et il ne fait que désigner un tas. Puis il compte
    jusqu’à son nombre, et trouve sa carte.
piles-invite = Pensez à une carte, et choisissez où elle finira.
piles-rule =
    Il y a { $cards } cartes, { $piles } tas et { $deals } donnes. Chaque tas mis au-dessus du sien
    fait descendre la carte : de 1 rang à la première donne, puis de { $piles } fois plus à chaque
    donne suivante.
piles-why =
    Chaque donne répartit les cartes encore possibles : il en reste de moins en moins, puis une
    seule. Chaque ramassage donne un chiffre, en base { $piles }, du nombre de cartes au-dessus
    d’elle.
piles-credit = Joseph Gergonne a établi en 1813 cette version d’un tour bien plus ancien.

piles-step-ask =
    Le spectateur regarde les cartes et pense à l’une d’elles. On lui demande un nombre de 1 à
    { $cards }.
piles-step-work =
    On retire 1 à son nombre. On divise par { $piles }, puis le quotient par { $piles }, jusqu’à
    avoir { $deals } restes. Ce sont les ramassages, dans l’ordre.
piles-step-deal =
    On tient les cartes face cachée. On les distribue face visible, de gauche à droite, en
    { $piles } tas. On demande quel tas contient sa carte.
piles-step-turn = On retourne chaque tas d’un bloc, face cachée.
piles-step-gather =
    On empile les tas face cachée. Le premier ramassage dit combien vont <b>au-dessus</b> du sien.
piles-step-repeat =
    On distribue et on empile de nouveau pour chacun des autres ramassages. Puis on compte depuis le
    dessus jusqu’à son nombre, et on retourne cette carte.
piles-example =
    Pour le rang { $place }, on retire 1 : cela fait { $less }. Les ramassages sont { $gathers }.
piles-figure-deal = Distribuer face visible, dans cet ordre.
piles-figure-turn = Retourner chaque tas, comme on tourne une page.
piles-figure-gather = De profil : le nombre de tas au-dessus du sien, qui est foncé.
piles-crib =
    Distribuez face visible. Retournez les tas. À chaque donne, mettez ce nombre de tas
    <b>au-dessus</b> du sien.
piles-place = Rang
piles-gathers = Ramassages
piles-home = Prends { $cards } cartes différentes, ou numérote des bouts de papier.

piles-patter-open =
    « Pensez à l’une de ces cartes. Ne la touchez pas, ne dites rien. Maintenant, donnez-moi un
    nombre. »
piles-patter-glance =
    Regardez le mémo pendant qu’il choisit, ou calculez les ramassages en distribuant.
piles-patter-deal = « Guettez votre carte, sans rien laisser paraître. Montrez-moi juste son tas. »
piles-patter-gather =
    Ramassez les tas en parlant, comme si leur ordre était sans importance. Avant la fin,
    confiez-lui le paquet.
piles-patter-end = « Vous avez choisi la carte et le nombre. Nommez votre carte, et comptez. »
piles-again =
    On peut le refaire une fois, car un autre nombre donne d’autres ramassages. L’ordre des cartes
    est libre : laissez mélanger.
piles-mishap-face-up =
    Si la carte est au bon rang, mais en partant du dessous, vous avez empilé les tas face visible.
piles-mishap-lost =
    S’il n’a pas vu sa carte, étalez chaque tas sans changer son ordre, et redemandez.
piles-mishap-misdeal =
    Si les tas sont inégaux, c’est une fausse donne. Rassemblez-les et reprenez au premier
    ramassage.

piles-aim-most = La plupart savent déduire des ramassages le rang final d’une carte.
piles-aim-some =
    Certains savent envoyer une carte à tout rang, et l’expliquer par la base { $piles }.
piles-perform =
    La classe choisit une carte dans votre dos, et un élève donne un nombre. Faites le tour avec le
    mémo à côté de vous.
piles-hunt =
    Les binômes découpent un jeu et apprennent la donne avec le diaporama. Ils suivent une carte
    connue des deux, et notent où la mène chaque façon d’empiler.
piles-found = Le rang final ne dépend que des ramassages, et le dernier compte le plus.
piles-explain =
    Montrez que chaque donne laisse moins de cartes possibles. Puis calculez le rang à partir des
    ramassages.
piles-deepen =
    Partez d’un rang et remontez par divisions. Si la classe connaît les cartes en base 3, demandez
    où elle a vu de tels chiffres.
piles-build =
    Les binômes préparent un tour d’une autre taille, et le testent avec une partie de leurs cartes.
piles-further = Demandez pourquoi le rang de départ de la carte ne change rien.
piles-mistake =
    Les élèves oublient que la carte du dessus est au rang 1, sans carte au-dessus. Ils empilent
    aussi les tas face visible.
piles-support = Commencez avec 9 cartes, 3 tas et 2 donnes, et marquez le dos de la carte choisie.
piles-challenge =
    Avec 12 cartes, faire 3 tas, puis 4. Que vaut alors chaque tas mis au-dessus du sien ?
piles-topics = Division euclidienne, puissances, numération de position dans d’autres bases.
piles-plenary = Quels ramassages amènent la carte tout en dessous, et pourquoi ?
    .answer =
        On met chaque fois tous les autres tas au-dessus du sien. Chaque chiffre est alors le plus
        grand possible.
piles-reason =
    { $level ->
        [starter] Pourquoi faut-il plus d’une donne au magicien pour trouver la carte ?
       *[other]
            Explique pourquoi { $deals } donnes suffisent pour trouver une carte parmi { $cards }.
    }
    .answer =
        Après une donne, il reste { $each } cartes possibles. Chaque donne divise ce nombre par
        { $piles } : après { $deals } donnes, il en reste une.

piles-slide-handling = Comment distribuer
piles-slide-hunt = Suivez une carte
piles-slide-hunt-top =
    Choisissez une carte ensemble. Distribuez { $deals } fois, en mettant toujours son tas dessus.
    Où finit-elle ?
piles-slide-hunt-change =
    Mettez un tas au-dessus du sien, à une seule donne. Essayez chaque donne. De combien
    bouge-t-elle ?
piles-slide-narrow = De moins en moins
piles-slide-narrow-text =
    Chaque donne répartit les cartes possibles en { $piles } tas. Combien en reste-t-il à chaque
    fois ?
piles-slide-worth = Ce que vaut un ramassage
piles-slide-worth-text =
    Multipliez les tas du dessus par leur valeur. Additionnez, puis ajoutez 1 pour la carte
    elle-même.
piles-row-deal = Donne
piles-row-worth = Chaque tas vaut
piles-row-above = Tas au-dessus
piles-slide-any = Au rang de votre choix
piles-slide-base = Lus à l’envers, les ramassages sont les chiffres de { $less } en base { $piles }.
piles-slide-sizes = D’autres tailles
piles-slide-sizes-text = Chaque donne de plus multiplie le nombre de cartes par le nombre de tas.

piles-ask-place =
    Voici, donne par donne, combien de tas tu mets au-dessus du sien : { $gathers }. À quel rang
    finit la carte ?
piles-ask-gathers =
    La carte doit finir au rang { $place }. Combien de tas vont au-dessus du sien à chaque donne ?
piles-ask-narrow =
    Tu distribues { $count } cartes en { $across } tas égaux, et on t’en montre un. Combien de
    cartes restent possibles ?
piles-ask-base = Écris { $number } en base { $piles }.
piles-ask-size = Combien de cartes peux-tu utiliser avec { $across } tas et { $times } donnes ?
piles-ask-deals =
    Avec { $across } tas, combien de donnes faut-il pour trouver une carte parmi { $count } ?

piles-play-think = Pensez à une carte. Puis choisissez son rang.
piles-play-point = Donne { $number } : quel tas contient votre carte ?
piles-play-pile = Tas { $number }
piles-play-found = Voici la carte de rang { $number } : { $other }.
piles-play-gather =
    On veut le rang { $number }, et on montre le tas marqué. Combien de tas vont au-dessus ?
piles-play-deal = Donne { $number } sur { $other }
piles-play-right = Bravo : sa carte est au rang { $number }.
piles-play-wrong = Sa carte est au rang { $number }. Les bons ramassages : { $other }.

piles-too-many =
    { $piles } tas et { $deals } donnes demandent { $cards } cartes, or le maximum est { $most }
piles-wrong-length =
    { $count ->
        [one] la liste a { $count } élément, impossible à distribuer ainsi
       *[other] la liste a { $count } éléments, impossibles à distribuer ainsi
    }
piles-lengths = ces longueurs conviennent : { $lengths }
