matchslide-invite = Vous décidez de tout. Chaque carte trouvera-t-elle sa jumelle ?

matchslide-stack = À vous : préparez le paquet
matchslide-fewer-pairs = Ne gardez que cinq paires.
matchslide-stack-how = Une de chaque sorte, puis leurs jumelles dans le même ordre, face cachée :
matchslide-cut = Coupez autant que vous voulez, sans mélanger.
matchslide-spell = Puis épelez la formule
matchslide-split = Faites glisser la moitié du dessus. Retournez l’autre à côté.
matchslide-each-letter = À chaque lettre, choisissez un tas. Passez sa première carte dessous.
matchslide-set-aside = Après chaque mot, mettez de côté les deux cartes du dessus. Jumelles ?
matchslide-set-aside-at-slashes = À chaque /, mettez de côté les deux cartes du dessus. Jumelles ?
matchslide-hunt = Quels mots marchent ?
matchslide-try-words = Essayez vos propres mots. Notez ceux qui font remonter deux jumelles.
matchslide-predict =
    Prévoyez un mot long qui marche, et testez-le. Le secret est sur la diapositive suivante.

matchslide-mirror = Les deux tas sont en miroir
matchslide-top-is-left = Le dessus de chaque tas est à gauche.
matchslide-move =
    { $moves ->
        [0] Où est la jumelle de la première carte cachée ?
       *[other]
            { $up ->
               *[yes] Lettre { $moves } : on joue le tas face visible
                [no] Lettre { $moves } : on joue le tas face cachée
            }
    }
matchslide-gap =
    { $gap ->
        [0] La jumelle de la carte { $card } est dessus. Gagné !
        [one] La jumelle de la carte { $card } est sous une carte.
       *[other] La jumelle de la carte { $card } est sous { WORDS($gap) } cartes.
    }
matchslide-rule = Un mot plus long marcherait-il aussi ?
matchslide-rule-answer = Il faut un multiple de la taille du tas, moins un
matchslide-remainders = Les restes
matchslide-whole-rounds =
    Tous les cinq déplacements, A revient dessus. <b>Divisez</b> donc par cinq : comptez de cinq en
    cinq. Ce qui est en trop, c’est le <b>reste</b>.
matchslide-so-many-moves = Trois déplacements amènent <b>D</b> dessus.
matchslide-test =
    Divisez le nombre de lettres par la taille du tas. Le mot marche si le reste vaut cette taille
    moins un.
matchslide-remainder = Reste
matchslide-how-which = Ajoutez un au nombre de lettres. Quels sont les diviseurs du résultat ?
matchslide-how-both = Trouvez le premier nombre commun aux deux tables, et retirez un.
matchslide-how-shortest =
    Le plus court mot qui marche a une lettre de moins que le tas n’a de cartes. Les tas diminuent
    après chaque mot.

matchslide-write = Écrivez votre formule
matchslide-write-words =
    { $words ->
        [one] Pour { WORDS($pairs) } paires, il faut un mot. Qu’il soit magique !
       *[other]
            Pour { WORDS($pairs) } paires, il faut { WORDS($words) } mots. Qu’ils soient magiques !
    }
matchslide-write-check = Comparez les lettres de chaque mot à la taille des tas.
matchslide-write-test = Testez-la avec un autre binôme. Si ça rate, trouvez le mot coupable.
