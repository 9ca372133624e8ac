### A suit is a "symbole" here, since "couleur" would be heard as red or black.

hamming-name = cartes détectrices de mensonge

hamming-key-cards =
    Il y a ici deux sortes de cartes. Celles qui ont au moins deux symboles sont les <b>cartes à
    clé</b> : elles font le tour binaire habituel. Leurs clés doublent à partir de 1, chaque nombre
    est une somme de clés d’une seule façon, et il est imprimé sur les cartes de cette somme. Ainsi,
    { $secret } est { $where }.
hamming-check-cards =
    Les { cards } à un seul symbole sont les <b>cartes de contrôle</b>. Grâce à elles, chaque
    symbole est en nombre pair. Compte un symbole sur les cartes à clé qui portent un nombre. Si le
    compte est impair, ce nombre va aussi sur la carte de contrôle du symbole, et le compte devient
    pair :
hamming-suit = Symbole
hamming-on-key-cards = Sur les cartes à clé de { $secret }
hamming-on-check-card = { $secret } sur la carte de contrôle ?
hamming-gives-away = Comment un mensonge se trahit
hamming-odd-suits =
    Si ton ami est honnête, chaque symbole est en nombre pair dans le tas des <i>oui</i>. Un
    mensonge y met une carte de trop, ou une de moins. Dans les deux cas, les symboles de cette
    carte deviennent impairs, et les autres restent pairs. Comme deux cartes n’ont jamais les mêmes
    symboles, les symboles impairs désignent la carte.
hamming-code =
    C’est un <b>code correcteur d’erreurs</b>. Deux secrets diffèrent toujours sur au moins trois
    cartes : après un mensonge, les réponses restent plus proches du vrai secret que de tout autre.
    Les mémoires d’ordinateur et les sondes spatiales utilisent de tels codes pour réparer les
    messages abîmés.

hamming-by-hand-take = Prends { cards } et dessine les symboles comme dans le tableau.
hamming-by-hand-keys =
    { $key-count ->
        [one] Donne la clé { $keys } à la carte à deux symboles.
       *[other] Donne aux cartes à deux symboles les clés { $keys }, dans l’ordre.
    }
hamming-by-hand-write =
    Écris chaque nombre jusqu’à { $max } comme une somme de clés, et note-le sur la carte de chaque
    clé utilisée.
hamming-by-hand-check =
    Pour chaque nombre, compte les symboles de ses cartes. Ajoute-le sur la carte de contrôle de
    chaque symbole impair. Tu dois obtenir :
hamming-try-one-suit =
    Dans le tas des <i>oui</i>, seul ♠ est en nombre impair. Que s’est-il passé, et cela change-t-il
    ta somme ?
    .answer =
        Ton ami a menti pour la carte de contrôle ♠. Elle n’a pas de clé : la somme ne change pas.
hamming-try-two-lies = Que se passe-t-il si ton ami ment deux fois ?
    .answer =
        Il reste au moins un symbole impair, mais les symboles impairs accusent une carte innocente,
        ou n’en désignent aucune. Le résultat n’est pas fiable.
hamming-try-how-many = Combien de cartes peut-on distinguer avec trois symboles ? Et avec quatre ?
    .answer =
        Chaque symbole est présent ou absent, et il en faut au moins un par carte. Donc
        2<sup>3</sup> − 1 = 7, et 2<sup>4</sup> − 1 = 15.
hamming-slip-check =
    <b>Tu as compté une carte de contrôle.</b> Une carte à un seul symbole n’a pas de clé, quoi
    qu’il y ait dans son coin.
hamming-slip-two =
    <b>Il a menti et s’est aussi trompé.</b> Cela fait deux réponses fausses, et les cartes n’en
    corrigent qu’une.
hamming-credit =
    Richard Hamming a inventé ce code aux laboratoires Bell, lassé d’un ordinateur qui repérait ses
    erreurs sans savoir les corriger. Il l’a publié en 1950. Deviner le nombre de quelqu’un qui peut
    mentir s’appelle le jeu de Rényi-Ulam, du nom d’Alfréd Rényi et de Stanisław Ulam.

hamming-fingers =
    Inutile de compter à la fin. Attribuez un doigt à chaque symbole, et commencez doigts tendus. À
    chaque oui, pliez ou dépliez le doigt de chaque symbole de la carte. Après la dernière, les
    doigts pliés donnent les symboles du mensonge.
hamming-climax = Ménagez deux révélations. Sortez d’abord la carte coupable :
    .said =
        « Vous avez un visage honnête. Mais votre voix a tremblé, à peine, sur <b>celle-ci</b>. »
hamming-name-it =
    Annoncez ensuite { noun.the }. Si aucun doigt n’est plié, dites : <i>« Vous n’avez pas osé
    mentir, n’est-ce pas ? »</i>

hamming-pattern =
    Sans mensonge, chaque symbole apparaît un nombre pair de fois sur les <i>oui</i>. Un mensonge
    rend impairs les seuls symboles de sa carte. Les cartes à deux symboles ou plus ont des clés qui
    doublent, et dont la somme donne le secret.
hamming-mistake-check =
    <b>Ajouter le premier nombre d’une carte de contrôle.</b> Une carte à un seul symbole n’a pas de
    clé.
hamming-mistake-zero =
    <b>« Zéro est impair. »</b> Un symbole qui n’apparaît pas du tout est en nombre pair.
hamming-mistake-pile =
    <b>« Le mensonge est forcément dans le tas des <i>oui</i>. »</b> C’est tout aussi souvent un
    faux non.
hamming-topics =
    Nombres pairs et impairs ; binaire ; bits de parité et correction d’erreurs en informatique
hamming-reason =
    { $level ->
        [starter]
            Choisis un nombre et trouve toutes ses cartes. Compte chaque symbole sur ces cartes. Que
            remarques-tu ?
       *[core] Explique pourquoi deux cartes ne doivent jamais avoir les mêmes symboles.
        [extension]
            Explique pourquoi, pour corriger un mensonge, deux secrets doivent toujours différer sur
            au moins trois cartes.
    }
    .answer =
        { $level ->
            [starter] Chaque symbole apparaît un nombre pair de fois (ou pas du tout).
           *[core]
                Mentir pour l’une ou pour l’autre rendrait impairs les mêmes symboles : on ne
                saurait pas laquelle accuser.
            [extension]
                S’ils différaient sur deux cartes ou moins, une même suite de réponses serait à un
                mensonge au plus de chacun, et on ne pourrait pas choisir.
        }
