routine-crib = Mémo
routine-crib-stack = Empilez deux fois la série { $cards }. On peut couper.
routine-crib-stack-mates = Empilez { $cards } ; puis { $mates }. On peut couper.
routine-crib-split = Prenez-en { WORDS($pairs) } sans les inverser. Retournez le reste.
routine-crib-spell = À chaque lettre, passez dessous la première carte d’un tas.
routine-crib-after-word = Après chaque mot, écartez les deux cartes du dessus.
routine-crib-after-line = Après chaque ligne, écartez les deux cartes du dessus.

routine-title = Scénario : { $title }
routine-lead = Une routine avec { WORDS($pairs) } paires de cartes.

routine-effect = L’effet
routine-what-they-see =
    Un spectateur coupe les cartes et mélange deux tas, en décidant de tout. On met les cartes de
    côté deux par deux, jusqu’à ce qu’il n’en reste que deux. Elles sont jumelles, comme celles de
    toutes les autres paires.

routine-method = La méthode
routine-how =
    Aucune manipulation. Un tas est l’inverse de l’autre, et la formule a juste le bon nombre de
    lettres pour amener deux jumelles sur le dessus, quel que soit le tas choisi à chaque lettre.
    N’y changez jamais une lettre :

routine-set-up = Préparation
routine-top-half = Empilez les cartes face cachée. À partir du dessus : { $cards }.
routine-same-again = Placez dessous leurs jumelles, dans le même ordre.
routine-bottom-half = Placez dessous leurs jumelles, dans le même ordre : { $cards }.
routine-write-it-out =
    Dressez la carte de la formule bien en vue, pour que personne ne se trompe en l’épelant.

routine-handling = Gestes et boniment
routine-show = Étalez les cartes face visible, trop brièvement pour qu’on en étudie l’ordre.
    .said =
        « Chacune de ces cartes a une jumelle, et toutes se sont perdues. C’est vous qui allez les
        réunir. »
routine-cut =
    Égalisez le paquet et posez-le face cachée. Laissez couper à volonté, mais pas mélanger.
    .said = « Coupez où vous voulez. Encore, si vous ne me faites pas confiance. »
routine-split =
    Poussez les { WORDS($pairs) } cartes du dessus dans l’autre main, chacune sous la précédente,
    pour garder leur ordre. Posez-les face cachée, et posez les autres à côté, face visible.
    .said =
        « Un tas est réveillé, l’autre dort. Nous allons épeler une formule magique, et à chaque
        lettre, vous choisirez un tas. Je passerai sa première carte dessous. »
routine-spell-words =
    Épelez à voix haute, en déplaçant une carte par lettre. À la fin de chaque mot, mettez de côté
    les deux cartes du dessus, sans montrer celle qui est cachée. De temps en temps, arrêtez-vous
    avant la dernière lettre :
routine-spell-lines =
    Épelez à voix haute, en déplaçant une carte par lettre. À la fin de chaque ligne, mettez de côté
    les deux cartes du dessus, sans montrer celle qui est cachée. De temps en temps, arrêtez-vous
    avant la dernière lettre :
routine-offer =
    « Celle-ci décide de tout. C’est votre dernier mot ? Vous pouvez encore changer d’avis. »
routine-last-two =
    Quand il reste une carte par tas, attendez. Puis laissez le spectateur retourner celle qui est
    cachée.
    .said = « Un seul choix différent, et deux autres cartes seraient là. Regardez. »
routine-the-rest =
    Laissez venir les applaudissements, comme si c’était fini. Puis retournez les autres, paire par
    paire.
    .said = « C’est peut-être de la chance. Mais celles que vous avez écartées ? »

routine-again = Refaire le tour
routine-reset =
    En ramassant les paires, posez une carte à gauche et sa jumelle à droite. Mettez un tas sur
    l’autre, et tout est prêt pour la table suivante. Ne le refaites pas devant les mêmes
    personnes : elles se mettraient à compter.

routine-wrong = En cas de raté
routine-miscount =
    Le seul risque est d’oublier une lettre ou de la répéter : touchez donc chacune en la disant. Si
    vous perdez le fil, ne devinez pas. Étalez les tas, reformez les paires comme pour montrer à
    quel point elles étaient mélangées, et recommencez.
    .said = « Elles vous résistent. Calmons-les, pour vous laisser toutes vos chances. »
routine-watch-for =
    Écartez les deux dernières comme les autres. Chaque paire a une carte visible, et l’une est
    { $alike ->
        [yes] <b><bdi>{ $first }</bdi></b>.
       *[no] <b><bdi>{ $first }</bdi></b> ou <b><bdi>{ $second }</bdi></b>.
    } Glissez cette paire au centre, comme si elle avait attiré votre regard.
routine-others-first = Retournez la carte cachée de chacune des autres paires, de plus en plus vite.
    .said =
        « Vous avez décidé de tout. Et celles-ci se sont retrouvées. Celles-ci aussi. Et
        celles-là. »
routine-theirs-last =
    Arrêtez-vous à la paire du centre. Attendez, puis laissez retourner sa carte cachée. Vous
    finissez toujours sur
    { $alike ->
        [yes] <b><bdi>{ $first }</bdi></b>.
       *[no] <b><bdi>{ $first }</bdi></b> et <b><bdi>{ $second }</bdi></b>.
    }
    .said = « Mais aujourd’hui, une seule paire compte. »
