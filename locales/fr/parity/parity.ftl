parity-name = La tuile retournée
parity-lead = On retourne une tuile dans votre dos, et vous la trouvez d’un coup d’œil.
parity-effect =
    Un spectateur forme un carré de tuiles, claires ou foncées à son gré. Vous en ajoutez
    quelques-unes, pour corser le tour. Il en retourne une dans votre dos, et vous la désignez
    aussitôt.
parity-invite = Retournez une tuile en secret. Le magicien la trouvera-t-il ?
parity-rule =
    On donne à chaque ligne et à chaque colonne un nombre pair de tuiles foncées. Zéro est pair.
    Retourner une tuile rend impaires une ligne et une colonne.
parity-why =
    Retourner une tuile ajoute ou retire une tuile foncée à sa ligne et à sa colonne. Ces deux
    rangées deviennent impaires, et ne se croisent que sur une tuile.
parity-credit = Ce tour est connu grâce à CS Unplugged, de Tim Bell, Ian Witten et Mike Fellows.

parity-step-lay = Le spectateur pose { $side } lignes de { $side } tuiles, du côté qu’il veut.
parity-step-rows =
    On ajoute une tuile au bout de chaque ligne : foncée si la ligne a un nombre impair de tuiles
    foncées, claire sinon.
parity-step-columns =
    On fait de même sous chaque colonne, y compris la nouvelle. Chaque rangée a maintenant un nombre
    pair de tuiles foncées.
parity-step-turn = On regarde ailleurs pendant qu’il retourne une seule tuile, à son choix.
parity-step-find =
    On cherche la ligne et la colonne qui ont un nombre impair de tuiles foncées. Sa tuile est à
    leur croisement.
parity-figure-laid = Son carré
parity-figure-added = Avec les ajouts
parity-figure-turned = Une tuile retournée
parity-figure-rows = Lignes de tuiles, avec 1 pour foncée et 0 pour claire : { $rows }
parity-about-tiles = Tuiles à deux faces
parity-about-folded = Plier chaque tuile sur les pointillés, et la coller
parity-home = Prends { $tiles } pièces : face vaut foncé. Ou colorie un côté de carrés de papier.

parity-patter-open = « Posez-les comme vous voulez, dans le plus grand désordre. »
parity-patter-add =
    Ajoutez vos tuiles vivement, comme au hasard. Comptez les foncées par deux, et voyez s’il en
    reste une.
parity-patter-harder = « C’est trop facile à retenir. Je vais l’agrandir. »
parity-patter-end =
    « Retournez-en une seule, et laissez-la bien droite. Une tuile touchée reste tiède… Celle-ci. »
parity-again =
    Remettez d’abord sa tuile comme avant, pour que toutes les rangées soient paires. Vous pouvez
    alors recommencer.
parity-mishap-corner =
    Si la tuile du coin convient à sa colonne mais pas à sa ligne, vous avez mal compté. Vérifiez
    chaque rangée avant de tourner le dos.
parity-mishap-two =
    Si deux lignes ou deux colonnes sont impaires, on a retourné plusieurs tuiles. Dites-le, et
    faites-les remettre comme avant.
parity-mishap-none =
    Si toutes les rangées sont paires, on n’a sans doute rien retourné. Dites-le : c’est tout aussi
    surprenant.

parity-aim-most = La plupart savent rendre chaque rangée paire et trouver une tuile retournée.
parity-aim-some =
    Certains savent expliquer quelles erreurs sont localisées, seulement détectées, ou invisibles.
parity-perform =
    Fixez les grandes tuiles au tableau avec des aimants ou de la pâte adhésive. Les élèves forment
    le carré. Faites le tour deux fois, en remettant la tuile entre les deux.
parity-hunt =
    Les binômes découpent, plient et collent 16 petites tuiles. Ils comptent les foncées de chaque
    rangée des carrés projetés.
parity-found =
    Chaque ligne et chaque colonne a un nombre pair de tuiles foncées, tant qu’on n’en retourne pas.
parity-explain =
    Complétez un carré ensemble, puis trouvez une tuile retournée. Les élèves se font le tour à
    deux, à partir de 3 lignes de 3.
parity-deepen =
    Notez 1 pour foncée et 0 pour claire. Les tuiles ajoutées sont des bits de parité, avec lesquels
    un ordinateur vérifie ce qu’il reçoit.
parity-build = Les binômes retournent deux, trois puis quatre tuiles, pour piéger le magicien.
parity-further =
    Demandez combien de bits en plus suffiraient à localiser une erreur. Les cartes de Hamming, qui
    démasquent un mensonge, sont la séance suivante.
parity-mistake =
    Les élèves croient que zéro n’est pas pair, ou qu’on ne peut pas retourner les tuiles ajoutées.
parity-support =
    Commencez par une seule ligne. Groupez ses tuiles foncées par deux, et voyez s’il en reste une.
parity-challenge = Prouver que la tuile du coin convient toujours à sa ligne et à sa colonne.
parity-topics = Nombres pairs et impairs, dénombrement, détection d’erreurs dans les données.
parity-plenary = Le tour marche-t-il encore si l’on retourne la tuile ajoutée dans le coin ?
    .answer =
        Oui. La dernière ligne et la dernière colonne deviennent impaires, et se croisent au coin.
parity-reason =
    { $level ->
        [extension]
            Explique pourquoi deux tuiles retournées sont toujours détectées, mais jamais
            localisées.
       *[other] Comment le magicien sait-il quelle tuile a été retournée ?
    }
    .answer =
        { $level ->
            [extension]
                Deux tuiles diffèrent par la ligne ou la colonne : au moins deux rangées sont
                impaires. Une autre paire rendrait impaires les mêmes rangées.
           *[other]
                Toutes les rangées étaient paires. Seules sa ligne et sa colonne deviennent
                impaires, et elles se croisent sur cette tuile.
        }

parity-slide-hunt = Quel est leur point commun ?
parity-slide-hunt-text =
    Le magicien a complété chaque carré. Comptez les tuiles foncées de chaque ligne et de chaque
    colonne.
parity-slide-even = Rendez chaque rangée paire
parity-slide-even-text =
    Un nombre pair se groupe par deux, sans reste : 0, 2, 4, 6. Quelles tuiles ajouter ?
parity-slide-find = Quelle tuile a été retournée ?
parity-slide-bits = L’ordinateur traque les erreurs
parity-slide-bits-text =
    Un ordinateur envoie 1 pour foncée et 0 pour claire. Il ajoute un <b>bit de parité</b> pour que
    le nombre de 1 soit pair. S’il en arrive un nombre impair, il y a une erreur.
parity-slide-cost = Il faut une tuile de plus par ligne, une par colonne, et une pour le coin.
parity-slide-turns = Plusieurs tuiles
parity-slide-turns-text =
    Retournez deux tuiles, puis trois, puis quatre. Le magicien le voit-il ? Les trouve-t-il ?
parity-turned = Retournées
parity-ways = Façons
parity-shows = Ce que voit le magicien
parity-shows-one = Toujours trouvée
parity-shows-two = Détectées, jamais localisées
parity-shows-three = Détectées, mais { $count } cas imitent une seule tuile
parity-shows-four = { $count } cas invisibles : les coins d’un rectangle
parity-slide-hamming =
    Richard Hamming a trouvé plus économe : 3 bits en plus localisent une erreur parmi 7. De quoi
    démasquer un mensonge.

parity-ask-row =
    Le nombre de tuiles foncées doit être pair. La dernière sera-t-elle foncée ou claire ?
parity-dark = Foncée
parity-light = Claire
parity-ask-complete =
    Colorie des tuiles en pointillés pour que chaque ligne et chaque colonne ait un nombre pair de
    tuiles foncées.
parity-ask-find = Toutes les rangées étaient paires, puis on a retourné une tuile. Entoure-la.
parity-found-at = Ligne { $row }, colonne { $column }
parity-ask-bit = Ajoute un bit de parité pour que le nombre de 1 soit pair : { $bits }
parity-ask-cost =
    Un spectateur pose { $count } lignes de { $count } tuiles. Combien le magicien en ajoute-t-il ?
parity-ask-hide =
    Toutes les rangées étaient paires, puis on a retourné trois tuiles. Entoure celle à retourner en
    plus pour que rien ne se voie.
parity-ask-rectangles =
    Un carré complété a { $count } lignes de { $count } tuiles. De combien de façons peut-on en
    retourner quatre sans que rien se voie ?

parity-play-lay = Appuyez sur des tuiles pour former un motif.
parity-play-ready = C’est fait
parity-play-turn = J’en ai ajouté, et je ne regarde pas. Retournez une tuile.
parity-play-found = Votre tuile est ligne { $number }, colonne { $other }.
parity-play-add =
    Appuyez sur les tuiles rondes pour que chaque rangée ait un nombre pair de tuiles foncées.
parity-play-odd = Rangées encore impaires : { $number }
parity-play-find = Une tuile a été retournée. Appuyez dessus.
parity-play-right = Bravo : c’est bien elle.
parity-play-wrong =
    C’était ligne { $number }, colonne { $other }, au croisement des rangées impaires.
parity-play-dark = Ligne { $number }, colonne { $other } : foncée
parity-play-light = Ligne { $number }, colonne { $other } : claire
