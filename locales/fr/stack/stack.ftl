stack-name = Le jeu télépathe
stack-lead =
    On coupe, { $spectators } personnes prennent chacune une carte, et vous les nommez toutes.
stack-effect =
    Les spectateurs coupent à volonté un jeu de { $cards } cartes, et { $spectators } d’entre eux en
    prennent une chacun. Vous en faites lever certains, pour mieux vous concentrer. Puis vous nommez
    toutes leurs cartes.
stack-invite = Coupez et prenez des cartes. Le magicien les nommera-t-il toutes ?
stack-rule =
    Les cartes forment un cercle, dont une coupe ne change que le début. On note 1 pour debout et 0
    pour assis. Dans le sens horaire, chaque motif n’apparaît qu’une fois.
stack-why =
    Chacune des { $spectators } personnes est debout ou assise, ce qui fait { $cards } motifs.
    L’ordre du jeu contient chaque motif une fois : le motif indique donc où l’on a coupé.
stack-credit =
    Charles Jordan a inventé ce tour. Ces cercles portent le nom de Nicolaas de Bruijn, et cette
    version suit Persi Diaconis et Ron Graham.

stack-step-order =
    On range les cartes dans l’ordre indiqué, face cachée, la première dessus. On ne les mélange
    jamais.
stack-step-cut = On laisse couper à volonté, en passant le haut du paquet dessous.
stack-step-take =
    Tour à tour, { $spectators } personnes prennent la carte du dessus, de la gauche du magicien à
    sa droite. On les numérote dans cet ordre, à partir de 1.
stack-step-read =
    On regarde qui se lève, et on cherche ces numéros sur le mémo. Il donne toutes les cartes,
    depuis la gauche du magicien.
stack-say-stand =
    { $kind ->
        [red] « Levez-vous si vous avez un cœur ou un carreau. »
        [animal] « Levez-vous si vous avez un animal. »
       *[own] « Levez-vous si votre carte est de cette sorte : { $heading }. »
    }
stack-like = comme { $first }
stack-crib = Numérotez-les depuis votre gauche, dans l’ordre de prise des cartes.
stack-standing = Debout
stack-their-cards = Leurs cartes
stack-order = L’ordre des cartes
stack-order-lead = Lisez ligne par ligne. La première carte est celle du dessus, paquet face cachée.
stack-ordinary = Avec un jeu ordinaire, sortez ces cartes et rangez les autres.
stack-figure-people = Une rangée de personnes, avec 1 pour debout et 0 pour assis : { $marks }
stack-figure-circle = Un cercle, lu depuis le haut dans le sens horaire : { $marks }
stack-figure-graph = Quatre points, 00, 01, 10 et 11, reliés par huit flèches.
stack-home =
    Découpe ces huit cartes et garde-les dans cet ordre. Elles servent pour trois personnes.

stack-patter-open =
    « Coupez, et faites passer. Coupez encore. Personne ne peut savoir ce qu’il y a dessus. »
stack-patter-muddle =
    « Regardez votre carte et pensez-y très fort. Non, il y a trop de pensées à la fois. »
stack-patter-read =
    Cachez le mémo dans un carnet, et lisez-le en feignant de noter vos impressions. Nommez d’abord
    les cartes des personnes assises, et ralentissez pour la dernière.
stack-again =
    Reprenez les cartes de votre droite à votre gauche, en posant chacune face cachée sur le paquet.
    Il est de nouveau dans l’ordre.
stack-mishap-dropped =
    Si le jeu tombe ou est mélangé, laissez-le. Passez à un jeu de rechange ou à un autre tour, et
    reclassez-le plus tard.
stack-mishap-stander =
    Si quelqu’un se lève ou reste assis par erreur, le mémo donne de mauvaises cartes. Demandez donc
    d’abord : « Tout le monde est sûr ? » Si une carte est fausse, faites montrer la vraie, et
    cherchez la ligne du mémo qui l’a à la place de cette personne. Nommez les autres d’après cette
    ligne.
stack-mishap-reversed =
    Si les cartes sont fausses sans que personne se soit trompé, vérifiez que le numéro 1 est bien
    celui qui a pris la première carte.

stack-aim-most =
    La plupart savent lister les motifs de trois, et nommer des cartes avec un cercle de huit.
stack-aim-some = Certains savent construire un tel cercle, et expliquer sa taille maximale.
stack-perform =
    Classez le jeu avant la séance. Faites le tour à { $spectators } élèves alignés, avec le mémo
    dans un livre.
stack-hunt =
    Chaque binôme découpe huit cartes et les trie en deux sortes. Il liste les motifs possibles à
    trois personnes, et observe l’effet d’une coupe sur un cercle de cartes.
stack-found = Il y a huit motifs, et couper ne change jamais l’ordre autour du cercle.
stack-explain =
    Lisez chaque suite de trois autour du cercle, et cochez-la sur la liste. Puis remontez d’un
    motif à sa position.
stack-deepen = Comptez les motifs pour deux, trois, quatre et cinq personnes.
stack-build =
    Les binômes construisent leur cercle de huit, écrivent son mémo, et font le tour à trois
    camarades.
stack-further =
    Les plus grands voient le cercle comme un parcours de toutes les flèches d’un graphe.
stack-mistake =
    Les élèves oublient les motifs qui continuent après la dernière carte, ou lisent le cercle à
    l’envers.
stack-support = Commencez avec quatre cartes et deux personnes : 0, 0, 1, 1.
stack-challenge = Construire un cercle de seize pour quatre personnes.
stack-topics = Énumération des cas, puissances de 2, motifs binaires et graphes.
stack-plenary = Trois personnes, debout ou assises, suffiraient-elles pour un jeu de neuf cartes ?
    .answer = Non. Il n’y a que huit motifs : deux positions du jeu auraient le même.
stack-reason = Pourquoi chaque motif ne doit-il figurer qu’une fois dans le cercle ?
    .answer =
        Un motif en double irait à deux positions : le magicien ne saurait pas quelles cartes ont
        été prises.

stack-slide-hunt = Debout ou assis
stack-slide-hunt-list =
    Notez 1 pour debout et 0 pour assis. Listez tous les motifs possibles à trois personnes.
stack-slide-hunt-cut =
    Posez vos huit cartes en cercle. Ramassez-les dans l’ordre, coupez, et reposez-les. Qu’est-ce
    qui a changé ?
stack-slide-window = Faites le tour du cercle
stack-slide-window-text =
    Partez d’où vous voulez, et lisez trois chiffres dans le sens horaire. Un motif revient-il ?
stack-slide-patterns = Plus de monde, plus de cartes
stack-slide-patterns-text = Chaque personne de plus double le nombre de motifs.
stack-people = Personnes
stack-patterns = Motifs
stack-slide-circle = Construisez un cercle de huit
stack-slide-circle-text =
    Partez de 0, 0, 0. Écrivez ensuite 1 si les trois derniers chiffres font alors un nouveau motif,
    sinon 0. Arrêtez à huit chiffres.
stack-slide-graph = Un parcours de graphe
stack-slide-graph-text =
    Chaque motif est une flèche, de ses deux premiers chiffres aux deux derniers. Suivre chaque
    flèche une fois donne un cercle.

stack-ask-read =
    Pars de la position { $place } et lis trois chiffres dans le sens horaire. Quel est le motif ?
stack-ask-locate = Trois personnes forment le motif { $marks }. À quelle position commence-t-il ?
stack-ask-patterns =
    Combien de motifs { $count } personnes peuvent-elles former, debout ou assises ?
stack-ask-people = Combien de personnes faut-il pour un jeu de { $count } cartes ?
stack-ask-finish = Complète pour que chaque motif de trois figure une fois dans le cercle.
stack-ask-follow =
    Dans le graphe, quelles sont les deux flèches qui peuvent venir juste après { $marks } ?

stack-play-cut = Coupez autant de fois que vous voulez.
stack-play-cut-button = Couper
stack-play-cuts = Coupes : { $number }
stack-play-take = Prendre les cartes
stack-play-stand = Appuyez sur les cartes de ceux qui se lèvent.
stack-play-ready = Lire dans nos pensées
stack-play-named = D’après les personnes debout, j’annonce : { $number }.
stack-play-slip = Quelqu’un s’est levé ou est resté assis par erreur. Vous aviez : { $number }.
stack-play-practise =
    Debout : { $number }. Utilisez le mémo. Quelle carte a la personne { $other } ?
stack-play-right = Bravo. En main : { $number }.
stack-play-wrong = Pas celle-là. En main : { $number }.

stack-needs-kinds = ce tour demande deux sortes de cartes, comme des animaux et des fruits
stack-two-columns = donnez une liste à deux colonnes, une par sorte
stack-two-folders = mettez les images dans deux sous-dossiers, un par sorte
stack-wrong-shape = il y en a { $first } d’une sorte et { $second } de l’autre
stack-shapes = donnez-en 4 de chaque sorte pour 3 spectateurs, 8 pour 4, ou 16 pour 5
