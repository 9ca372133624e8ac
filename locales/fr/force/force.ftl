force-name = Le total porte-bonheur
force-lead = On choisit librement des nombres, et le total est celui que vous aviez prédit.
force-effect =
    Vous posez une prédiction pliée sur la table. Un spectateur entoure { $side } nombres d’une
    grille, en toute liberté, et les additionne. Le total est { $total }, comme votre prédiction.
force-invite = Choisissez les nombres que vous voulez. Le total est déjà prédit.
force-rule =
    Chaque nombre de la grille est la somme de deux nombres cachés : celui de sa ligne et celui de
    sa colonne. On entoure un nombre par ligne et par colonne.
force-why =
    La grille est une table d’addition aux en-têtes effacés. Les nombres entourés utilisent une fois
    chaque ligne et chaque colonne : leur total est donc toujours la somme des en-têtes cachés.
force-credit =
    Walter Gibson a publié l’idée en 1938, et Maurice Kraitchik en 1942. Martin Gardner l’a
    popularisée en 1957.

force-step-predict =
    On écrit { $total } sur un papier, ou on prend la prédiction imprimée. On la plie et on la
    laisse en vue.
force-step-ring =
    Le spectateur entoure un nombre, et barre les autres nombres de sa ligne et de sa colonne.
force-step-repeat =
    Il recommence avec un nombre ni entouré ni barré, jusqu’à en avoir entouré { $side }.
force-step-add = Il additionne les nombres entourés, puis ouvre la prédiction.
force-on-card =
    Entourez un nombre. Barrez le reste de sa ligne et de sa colonne. Continuez jusqu’au dernier,
    puis additionnez les nombres entourés.
force-foretold = Votre total sera
force-about = Grilles de nombres
force-figure-rows = Une grille dont voici les lignes : { $rows }
force-secret = <b>Le secret.</b> Le total est toujours { $total } : écrivez-le avant de commencer.
force-home = Recopie cette grille à chaque fois, ou pose des jetons au lieu d’entourer.

force-patter-open = « Avant notre rencontre, j’ai écrit quelque chose. Je n’y toucherai plus. »
force-patter-choose =
    « Entourez un nombre. C’est votre choix ? Vous pouvez changer d’avis. Alors sa ligne et sa
    colonne disparaissent à jamais. »
force-patter-last =
    À la fin, il ne reste qu’un nombre à entourer. Dites que c’est celui du destin. Faites vérifier
    la somme par une autre personne.
force-patter-room =
    Pour toute une salle, donnez à chacun une grille différente. Faites annoncer tous les totaux en
    même temps.
force-patter-end =
    « Un seul choix différent, et vous auriez d’autres nombres. Quel est votre total ? Lisez ma
    prédiction. »
force-again =
    Ne le refaites pas avec le même total, et reprenez la grille. Un second essai trahit le secret.
force-mishap-sum = Si le total est faux, refaites l’addition ensemble avant d’ouvrir la prédiction.
force-mishap-line =
    Si deux nombres entourés partagent une ligne ou une colonne, l’un aurait dû être barré.
    Faites-en choisir un autre à sa place.

force-aim-most =
    La plupart savent retrouver la table d’addition cachée et s’en servir pour prédire le total.
force-aim-some = Certains savent créer une grille pour tout total, et prouver qu’elle marche.
force-perform =
    Écrivez { $total } sur un papier plié. Projetez la grille, et faites choisir chaque nombre par
    un élève différent.
force-hunt =
    Chaque binôme a sa grille. Il y entoure des nombres au crayon de plusieurs façons, puis compare
    deux lignes.
force-found =
    Le total est toujours { $total }, et l’écart entre deux lignes est le même dans chaque colonne.
force-explain =
    Remplissez ensemble une table d’addition, puis effacez ses en-têtes. Reliez chaque nombre
    entouré à ses deux en-têtes.
force-deepen =
    Retrouvez les en-têtes d’une grille, puis un nombre manquant grâce à l’écart entre deux lignes.
force-build =
    Les élèves créent une grille pour un total à eux, comme l’âge d’un proche, et la testent sur un
    camarade.
force-further =
    Comptez les choix possibles. Les plus grands prouvent le tour avec des lettres pour en-têtes.
force-mistake =
    Les élèves prennent deux nombres sur une ligne, ou croient que quelques essais valent une
    preuve.
force-support =
    Prenez une grille de 3 lignes avec de petits nombres, et laissez les en-têtes visibles.
force-challenge =
    Montrer que tout bloc de 4 dates sur 4 d’un calendrier convient. Quel est son total ?
force-topics = Addition et soustraction, ordre des termes, preuve par le calcul littéral.
force-plenary = On ajoute 1 à chaque nombre de la ligne du haut. Que devient le total ?
    .answer = Il augmente de 1, car on entoure exactement un nombre sur cette ligne.
force-reason =
    { $level ->
        [extension]
            Une grille a pour en-têtes de ligne <i>a</i>, <i>b</i>, <i>c</i> et de colonne <i>x</i>,
            <i>y</i>, <i>z</i>. Prouve que tous les choix donnent le même total.
       *[other] Pourquoi le total est-il le même, quels que soient les nombres entourés ?
    }
    .answer =
        { $level ->
            [extension]
                Chaque nombre entouré est une lettre de ligne plus une lettre de colonne, et chaque
                lettre sert une fois. Dans tout ordre, la somme est <i>a</i> + <i>b</i> + <i>c</i> +
                <i>x</i> + <i>y</i> + <i>z</i>.
           *[other]
                On entoure un nombre par ligne et par colonne : chaque en-tête caché est ajouté une
                seule fois.
        }

force-slide-hunt = Essayez de battre la grille
force-slide-hunt-text =
    Faites trois essais. Puis comparez deux lignes, colonne par colonne. Que remarquez-vous ?
force-slide-table = Une table cachée
force-slide-table-text = Ajoutez l’en-tête de chaque ligne à celui de chaque colonne.
force-slide-total = Chaque en-tête, une fois
force-slide-total-text = Quels en-têtes donnent chaque nombre entouré ?
force-slide-gaps = Trouvez ce qui est caché
force-slide-gaps-text = Deux lignes ont le même écart dans chaque colonne. Quel nombre manque ?
force-slide-headings =
    Pour trouver des en-têtes, donnez 0 à la ligne du haut. Ses nombres sont alors les en-têtes des
    colonnes.
force-slide-make = Créez votre grille
force-slide-make-text =
    Choisissez six en-têtes dont la somme est votre total. Remplissez la table, puis recopiez-la
    sans eux.
force-slide-ways = Combien de façons ?
force-slide-ways-text =
    Avec 3 lignes, il y a 3 choix sur celle du haut. Il en reste 2 sur la suivante, et 1 sur la
    dernière.
force-slide-letters = Avec des lettres

force-ask-ring =
    Entoure un nombre par ligne, jamais deux dans la même colonne. Quel est leur total ?
force-ask-fill = Complète la table d’addition.
force-ask-total =
    Les en-têtes des lignes sont { $rows }. Ceux des colonnes sont { $columns }. Quel total la
    grille donnera-t-elle ?
force-ask-missing = Cette grille donne toujours le même total. Quel nombre manque ?
force-ask-headings = Trouve les en-têtes cachés.
force-ask-make = Crée une table qui donne toujours { $target }.
force-any-headings = Six en-têtes quelconques de somme { $target }, avec la table remplie.
force-ask-ways =
    De combien de façons peut-on entourer les nombres d’une grille de { $count } lignes et
    { $count } colonnes ?

force-play-ring = Ma prédiction est scellée. Appuyez sur un des nombres restants.
force-play-open = Ouvrir la prédiction
force-play-add = Additionnez vos nombres.
force-play-foretold = Ma prédiction : { $number }.
force-play-practise = Voici une nouvelle grille. Quel total prédisez-vous ?
force-play-hint = Additionnez un nombre par ligne et par colonne.
force-play-right = Bravo : c’est toujours { $number }.
force-play-wrong = C’est toujours { $number }.

force-too-small =
    une grille de { $side } lignes ne peut pas donner { $total } : son plus petit total est
    { $least }
force-too-few = trop peu de grilles différentes donnent { $total } pour faire { $count } jeux
force-larger-total = choisissez un total plus grand, ou moins de jeux
