remainders-rule =
    { $level ->
        [starter]
            Un mot <b>marche</b> s’il a une lettre de moins qu’il n’y a de cartes dans un tas. Tu
            peux aussi ajouter autant de lettres qu’un tas a de cartes. Pour des tas de sept : 6, 13
            ou 20 lettres.
       *[other]
            Un mot <b>marche</b> si son nombre de lettres, augmenté de un, est un multiple
            du nombre de cartes par tas.
    }
remainders-piles-shrink =
    Avec cinq paires, chaque tas a d’abord cinq cartes, et en perd une après chaque mot.

remainders-moves =
    Dans ce tas, A est dessus. Tu passes <b>{ $moves }</b> fois la carte du dessus en dessous.
    Quelle carte est dessus maintenant ?
remainders-count = Combien de lettres a le mot <b>{ $word }</b> ?
remainders-divide =
    { $level ->
        [starter] Groupe-les par <b>{ $pile }</b>. Combien en reste-t-il ?
       *[other] Quel est le reste de la division de ce nombre par <b>{ $pile }</b> ?
    }
remainders-counts =
    Écris les trois plus petits nombres de lettres qui marchent pour des tas de <b>{ $pile }</b>.
remainders-counts-above =
    Écris les trois premiers nombres de lettres après <b>{ $above }</b> qui marchent pour des tas de
    <b>{ $pile }</b>.
remainders-which-words = Entoure les mots qui marchent pour des tas de <b>{ $pile }</b> :
remainders-which-piles =
    Une ligne a <b>{ $letters }</b> lettres. Donne toutes les tailles de tas, à partir de deux, pour
    lesquelles elle marche.
remainders-both =
    Quel est le plus petit nombre de lettres qui marche à la fois pour des tas de <b>{ $first }</b>
    et pour des tas de <b>{ $second }</b> ?
remainders-shortest =
    Au minimum, combien de lettres a toute la formule pour <b>{ $pairs }</b> paires ?
remainders-missing =
    Cette formule est pour <b>{ $pairs }</b> paires. Complète-la avec un mot qui marche :
remainders-write =
    Écris ta propre formule pour { WORDS($pairs) } paires. Il lui faut { WORDS($words) } mots. Note
    sous chacun son nombre de lettres.
remainders-reason =
    { $level ->
        [starter]
            Il y a deux cartes dans chaque tas. Que remarques-tu sur les nombres qui marchent ?
       *[core]
            Un mot marche pour des tas de six. Explique pourquoi il marche encore avec six lettres
            de plus.
        [extension]
            Explique pourquoi la façon de répartir les lettres d’un mot entre les deux tas ne change
            rien.
    }
    .answer =
        { $level ->
            [starter] Ce sont les nombres impairs.
           *[core]
                Chaque déplacement rapproche la jumelle d’un cran, sur un cercle de six cartes. Six
                déplacements de plus font un tour complet et ramènent au même endroit.
            [extension]
                Les tas sont en miroir : dans l’un comme dans l’autre, un déplacement fait monter
                d’un cran la jumelle de la première carte cachée. Seul le total des déplacements
                compte.
        }

remainders-division = { $count } ÷ { $pile } : quotient { $whole }, reste { $left }.
remainders-one-less = Chacun précède un multiple de { $pile }.
remainders-factors = Ce sont les diviseurs de { $next }.
remainders-common-multiple = Ce nombre précède { $next }, leur plus petit multiple commun.
remainders-missing-answer =
    Tout mot d’une de ces longueurs, car les tas ont alors { $pile } cartes. Le nôtre : { $word }.
remainders-write-answer = Par exemple : « { $phrase } » Nombres de lettres possibles, mot par mot :
