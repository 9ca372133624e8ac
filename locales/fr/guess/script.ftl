### Animals, fruit and pictures are for young children, so their patter says "tu".

script-lead = Une routine avec des { $deck }.

script-only-thinks =
    { $subject ->
        [day] Un spectateur pense simplement à sa date d’anniversaire. Rien n’est écrit.
        [sign] Un spectateur pense simplement à son signe astrologique. Rien n’est écrit.
       *[other] Un spectateur pense simplement à { noun.a }. Rien n’est écrit.
    }
script-some-cards =
    { $marked ->
        [yes]
            { $amount ->
               *[few] quelques cartes, dont vous ne voyez jamais la face
                [many] des cartes, dont vous ne voyez jamais la face
            }
       *[no]
            { $amount ->
               *[few] quelques cartes
                [many] des cartes
            }
    }
script-effect-lie =
    Il regarde { script-some-cards }, et peut même vous mentir. Vous démasquez le mensonge et
    révélez son choix.
script-effect-stack =
    Il regarde { script-some-cards }, et quand vous les empilez, son choix apparaît dans un trou.
script-effect-plain = Il regarde { script-some-cards }, et vous révélez son choix.

script-backs = Lire les dos
script-at-a-glance =
    { $look ->
       *[classic]
            Cherchez le vide dans la rosace, sans détailler les pétales : vous la lirez à bout de
            bras.
        [midnight]
            Cherchez la tache la plus marquée du cercle, sans détailler les lunes : vous le lirez à
            bout de bras.
        [party]
            Cherchez le vide dans le cercle de points, sans détailler les étincelles : vous le lirez
            à bout de bras.
        [victorian]
            Partez du coin, à l’intérieur du cadre. Cherchez le vide parmi les cœurs pleins : vous
            le verrez à bout de bras.
        [plain]
            Partez du coin, à l’intérieur du cadre. Cherchez le vide parmi les points : vous le
            verrez à bout de bras.
    }
script-riffle =
    Les marques sautent aux yeux si l’on effeuille les cartes : gardez-les étalées ou en vrac, et
    rangez-les avant de saluer.

script-cut-panels = Évidez les zones grises au cutter, avec un réglet, avant de découper les cartes.
script-two-packets = Faites deux paquets, les jours et les mois. Chacun a sa carte sans fenêtres.
script-right-way-up =
    Mettez toutes les cartes à l’endroit, et gardez à part celle qui n’a pas de fenêtres.
script-count =
    { $subject ->
        [day]
            Comptez les cartes : il en faut { WORDS($cards, form: "feminine") } pour le jour, les
            autres servent pour le mois.
       *[other] Comptez les cartes : il en faut { WORDS($cards, form: "feminine") }.
    }
script-keep-order = Tant que vous apprenez, gardez-les dans l’ordre d’impression.
script-crib = Gardez le mémo dans votre portefeuille.
script-crib-for-list =
    Gardez le mémo dans votre portefeuille tant que vous ne savez pas la liste par cœur.
script-rehearse = Répétez jusqu’à pouvoir appliquer la méthode tout en parlant.
script-no-glance = Le moindre regard vers vos mains révèle qu’il s’y passe quelque chose.
script-no-pause = La moindre pause pour calculer révèle qu’il y a un calcul.

script-stranger = Choisissez quelqu’un que vous n’avez jamais rencontré.
script-invite-birthday =
    « Il y a une date que vous ne pouvez pas oublier, et que je ne peux pas connaître. Pensez à
    votre anniversaire. Juste le jour du mois, pour l’instant. »
script-menu = Faites choisir sur le menu, puis rangez-le avant de sortir les cartes.
script-out-of-sight = Ne sortez les cartes qu’une fois le choix fait.
script-invite =
    { $subject ->
        [sign]
            « Il existe douze signes, et je n’ai aucun moyen de connaître le vôtre. Pensez-y, et
            gardez-le pour vous. »
        [animal]
            « Un de ces animaux veut se cacher dans ta tête. Choisis-le sans me le dire, et sans le
            montrer du doigt. Il y est ? Bien. Qu’il ne fasse pas de bruit ! »
        [fruit]
            « Choisis un de ces fruits pour le manger en cachette. Ne dis rien, ne montre rien. Ça y
            est ? Bien. Cache-le dans ta tête. »
        [picture]
            « Choisis une de ces images, sans me le dire et sans la montrer du doigt. Ça y est ?
            Ferme les yeux, et vérifie que tu la vois toujours. »
        [playing-card]
            « Imaginez un jeu entier étalé devant vous, et prenez une carte. Pas l’as de pique :
            tout le monde le prend. Regardez-la, et ne la montrez à personne. »
       *[other]
            « { think-of }. Pas votre préféré{ noun.e }, ce serait trop facile. Ça y est ?
            Maintenant, changez d’avis. Bien. Vous-même ne saviez pas que vous feriez ce choix. »
    }
script-reason = Donnez aux cartes une raison d’être là.
script-faint =
    { $subject ->
        [sign] Votre signe vous attire dès que vous le voyez. Je vais donc vous montrer des cartes.
        [animal] Ton animal s’agite quand il voit son portrait. Alors je vais te montrer des cartes.
        [fruit] Devant une gourmandise, les yeux brillent. Alors je vais te montrer des cartes.
        [picture]
            Une image dans ta tête s’illumine quand tu la revois. Alors je vais te montrer des
            cartes.
        [playing-card]
            Personne ne reste de marbre devant sa carte. Je vais donc vous montrer quelques donnes.
       *[other]
            Une pensée reste floue tant qu’on ne la voit pas écrite. Je vais donc vous montrer des
            cartes.
    }
script-spot = { script-stare }.
script-spot-beside = { script-stare }, et quelle forme se trouve à côté.
script-spot-shape =
    { $ink ->
       *[colour] { script-stare }, et de quelle couleur.
        [black] { script-stare }, et dans quelle forme.
    }
script-stare =
    { $subject ->
        [animal] { script-stare.familiar }
        [fruit] { script-stare.familiar }
        [picture] { script-stare.familiar }
        [playing-card] Quand vous voyez votre carte, fixez-la, et dites-moi seulement qu’elle est là
       *[other]
            Quand vous voyez votre { noun }, fixez-{ noun.him }, et dites-moi seulement
            qu’{ noun.it } est là
    }
    .familiar =
        Quand tu vois { noun.your }, regarde-{ noun.him } bien, et dis-moi seulement qu’{ noun.it }
        est là
script-may-lie = Et pour corser le tout, il est permis de me mentir une fois. Ou pas du tout.
script-read-mark =
    Levez chaque carte, face vers le spectateur et dos vers vous. Lisez la marque dans le mouvement,
    puis regardez-le dans les yeux.
script-drop =
    Montrez chaque carte et posez-la sur la pile pendant qu’il répond, en la faisant pivoter s’il
    dit non.
script-glimpse =
    Jetez un œil au { corner } de chaque carte en la tendant, et non après la réponse. Puis regardez
    le spectateur dans les yeux.
script-two-piles =
    Faites deux tas. Trouvez d’abord le mensonge, changez cette carte de tas, et n’additionnez
    qu’ensuite.
script-total = Additionnez au fur et à mesure, pour connaître le résultat dès sa dernière réponse.
script-product = Multipliez au fur et à mesure, pour connaître le résultat dès sa dernière réponse.
script-never-hurry =
    Ne le pressez jamais. Presque tous les échecs viennent d’un spectateur qui n’a pas vu
    { noun.their }.

script-second-pile =
    Couvrez cette pile. Demandez-lui de penser au mois, et faites une seconde pile avec les cartes
    des mois.
script-square =
    { $subject ->
        [day] Égalisez chaque pile sous votre main, et attendez avant de la lever.
       *[other] Égalisez la pile sous votre main, et attendez avant de la lever.
    }
script-now-look =
    { $subject ->
        [animal] { script-now-look.familiar }
        [fruit] { script-now-look.familiar }
        [picture] { script-now-look.familiar }
       *[other]
            « Pour la première fois, dites à tout le monde à quoi vous pensiez. Et maintenant,
            regardez. »
    }
    .familiar =
        « Pour la première fois, dis à tout le monde à quoi tu pensais. Et maintenant, regarde. »
script-then-month = Retenez le jour, et procédez de même avec les cartes des mois.
    .said = « Nous voilà à mi-chemin. Pensez maintenant au mois, et cherchez-le. »
script-leave-piles = Laissez les tas où ils sont, et attendez.
script-put-away = Rangez les cartes, et attendez.
script-in-pieces =
    Plus le temps passe, moins on fait le lien entre les cartes et la révélation. Amenez-la ensuite
    par bribes.
script-reveal-birthday =
    « Je vois le gâteau. C’est vers la fin de l’année, n’est-ce pas ? { CAPITAL($entry) }. Et c’est
    le… { $day }. Bon anniversaire d’avance ! »
script-reveal-entry =
    { $subject ->
        [letter]
            « Tracez-la dans votre tête, lentement. Je vois le premier trait… non, ne m’aidez pas.
            C’est la lettre { $entry }. »
        [sign]
            « Rien ne vous échappe, mine de rien, et vous pensez par vous-même. Je ne connais qu’un
            signe comme ça. Vous êtes { $entry }. »
        [month]
            « Pensez au temps qu’il fait ce mois-là. Je le sens presque… non, ne m’aidez pas. C’est
            { $entry }. »
        [animal]
            « Laisse-le se promener dans ta tête. Chut ! Je l’entends… Je le vois presque… C’est
            { entry.the } ! »
        [fruit] « Fais semblant d’y goûter. Oh, je sens le goût, moi aussi ! C’est { entry.the } ! »
        [picture]
            « Ferme les yeux et regarde-la. Je vois les couleurs… maintenant la forme… C’est
            { entry.the } ! »
        [playing-card]
            { FORM($forms, "colour", "black") ->
                [red]
                    « C’est une carte rouge, n’est-ce pas ? Non, ne m’aidez pas. C’est
                    { entry.the }. »
               *[black]
                    « C’est une carte noire, n’est-ce pas ? Non, ne m’aidez pas. C’est
                    { entry.the }. »
            }
       *[other]
            « Répétez-le dans votre tête. Je capte la première lettre… non, ne m’aidez pas. C’est
            { entry }. »
    }
script-reveal-even = Imaginez-le sur la porte d’une maison. Il est pair, n’est-ce pas ?
script-reveal-odd = Imaginez-le sur la porte d’une maison. Il est impair, n’est-ce pas ?
script-reveal-digit = Je vois le dernier chiffre… { $digit }.
script-reveal-number = Vous pensez à { $secret }.

script-flourish = Tirer le meilleur de ces cartes

script-twice =
    Deux fois, c’est un plaisir ; trois fois, c’est une leçon. Donnez une autre allure à la
    deuxième :
script-shuffle-windows =
    Faites d’abord mélanger les cartes à fenêtres, puisque l’ordre est sans importance. Vérifiez
    ensuite qu’aucune n’a pivoté.
script-no-questions =
    Ne posez aucune question. Laissez le spectateur trier les cartes en secret et poser, face
    cachée, celles où figure { noun.their }.
script-only-colour = Demandez seulement la couleur à chaque carte posée.
script-only-shape = Demandez seulement la forme à chaque carte posée.
script-across-room =
    Laissez-le mélanger les cartes et les lever lui-même, à l’autre bout de la pièce.
script-other-looks = Faites regarder quelqu’un d’autre dans le trou, et lire à voix haute.
script-write-down =
    Écrivez votre réponse avant qu’il ne révèle son choix, et faites-la lire par quelqu’un d’autre.

script-peek =
    Jetez un œil sous votre main pendant qu’il révèle { noun.their }. Si ce n’est pas ce que vous
    voyez, une réponse était fausse : presque toujours un non à la place d’un oui.
script-offer-piece =
    Dans le doute, n’annoncez jamais la réponse d’un bloc. Livrez-en d’abord une bribe. Si le
    spectateur dit non, une réponse était fausse : presque toujours un non à la place d’un oui.
script-blocked =
    « Quelque chose fait écran. Je crois qu’un oui se cache parmi ces cartes. On vérifie ? »
script-hand-back =
    Rendez-lui les <i>non</i>. Quand il trouve, c’est vous qui avez détecté son erreur, ce qui est
    déjà un tour.
script-mend-stack = Reposez cette carte dans l’autre sens, et la fenêtre s’ouvre au bon endroit.
script-mend-lie =
    Une étourderie en plus d’un mensonge, c’est une erreur de trop : demandez pour quelle carte il a
    menti, et recomptez.
script-mend-sum =
    Si vous avez déjà annoncé une mauvaise réponse, demandez la bonne. La différence entre les deux
    nombres désigne la carte : sortez-la et montrez-la.
script-mend-product =
    Si vous avez déjà annoncé une mauvaise réponse, demandez la bonne. Le quotient des deux nombres
    désigne la carte : sortez-la et montrez-la.
