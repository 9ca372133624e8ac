matchplan-lead =
    { $level ->
        [starter]
            Une séance sur les restes, avec { WORDS($pairs) } paires de cartes, du CE1 au CM1 (7 à 9
            ans).
       *[core]
            Une séance sur les restes, avec { WORDS($pairs) } paires de cartes, du CM2 à la
            quatrième (10 à 13 ans).
        [extension]
            Une séance sur les restes, avec { WORDS($pairs) } paires de cartes, en troisième et au
            lycée (14 ans et plus).
        [mixed]
            Une séance sur les restes, avec { WORDS($pairs) } paires de cartes, pour une classe
            hétérogène.
    }

matchplan-handling =
    Empilez face cachée une carte de chaque sorte, puis leurs jumelles dans le même ordre. Faites
    couper. Faites glisser la moitié du dessus, et retournez l’autre à côté, face visible. À chaque
    lettre de la formule, un élève choisit un tas et passe la carte du dessus en dessous. Après
    chaque étape, dont les lettres sont comptées ci-dessous, mettez de côté les deux cartes du
    dessus.
matchplan-rule =
    Les deux dernières cartes sont jumelles, comme toutes celles mises de côté. Chaque nombre de
    lettres, augmenté de un, est un multiple de la taille des tas à ce moment-là, et rien d’autre ne
    compte.

matchplan-aim-most =
    { $level ->
        [starter] La plupart savent grouper des lettres par paquets et dire combien il en reste.
       *[other]
            La plupart savent utiliser un reste pour dire si un mot marche, et écrire une formule
            correcte.
    }
matchplan-aim-some =
    { $level ->
        [starter] Certains savent écrire une formule qui marche.
       *[core] Certains savent expliquer pourquoi le choix du tas ne change rien.
        [extension]
            Certains savent démontrer la règle et trouver des nombres de lettres valables pour
            plusieurs tailles de tas.
    }

matchplan-perform =
    Préparez un paquet avant l’arrivée de la classe. Faites couper un élève, puis interrogez-en un
    nouveau à chaque lettre.
    .said =
        « C’est vous qui décidez de tout, je ne touche jamais à l’ordre. Quel tas : face visible ou
        face cachée ? »
matchplan-page-performs =
    La page web du diaporama montre des cartes visibles de tous. Cliquez sur le tas que choisit la
    classe.
matchplan-fewer-pairs = Cinq paires suffisent pour la recherche : faites ranger les autres.
matchplan-give-out =
    Distribuez les petites cartes. Les élèves les découpent, préparent le paquet et font le tour une
    fois, en suivant les diapositives. Posez ces questions dans l’ordre, et seulement si
    nécessaire :
matchplan-any-word =
    N’importe quel mot convient-il ? Essayez d’abord votre prénom. Remettez le paquet en ordre après
    un échec.
matchplan-record =
    Quels nombres de lettres marchent pour des tas de { $pile } ? Et avec moins de cartes ?
matchplan-face-up = Étalez les deux tas pour bien les voir. En quoi se ressemblent-ils ?
matchplan-pattern =
    Seul le nombre de lettres compte. Il convient si, en lui ajoutant un, on obtient la taille du
    tas ou l’un de ses multiples.
matchplan-how-many-moves =
    « Alors, combien de déplacements pour combler l’écart ? Et si l’on continue ? »
matchplan-remainder =
    { $level ->
        [starter]
            Groupez par { $pile } les lettres d’un mot long. Chaque groupe complet fait un tour et
            ne change rien. Le mot marche si le nombre de lettres restantes est { $left }.
       *[core]
            Les tours complets ne changent rien : seul le reste compte. Pour des tas de { $pile },
            divisez le nombre de lettres par { $pile } : le reste doit être { $left }.
        [extension]
            Les tours complets ne changent rien : seul le reste compte. Pour des tas de { $pile },
            il doit valoir { $left }. Introduisez le vocabulaire : le nombre de lettres est congru à
            −1 modulo la taille du tas.
    }
matchplan-write-how =
    { $words ->
        [one] Chaque binôme cherche un mot pour { WORDS($pairs) } paires de cartes, et le teste.
       *[other]
            Chaque binôme écrit une formule de { WORDS($words) } mots pour { WORDS($pairs) } paires
            de cartes, et la teste avec un autre binôme. Une lettre accentuée compte pour une ; les
            apostrophes, les traits d’union et la ponctuation ne comptent pas.
    }
matchplan-bug =
    « Si le tour rate, tant mieux : vous avez un bug à trouver. Quel mot est coupable ? »
matchplan-hand-out =
    Distribuez les fiches d’exercices. Chacune a ses propres mots et ses propres nombres : les
    élèves peuvent donc échanger librement leurs méthodes.

matchplan-mistake-choice =
    <b>« Ça dépend du tas que je choisis. »</b> Faites épeler tout un mot avec un tas, puis avec
    l’autre.
matchplan-mistake-pile =
    <b>Garder la même taille de tas pour tous les mots.</b> Les tas perdent une carte après chacun.
matchplan-mistake-deal =
    <b>Distribuer la moitié du dessus carte par carte.</b> Cela inverse l’ordre. Il faut la faire
    glisser d’un bloc.

matchplan-support-few = N’utilisez que deux ou trois paires, et laissez toutes les cartes visibles.
matchplan-support-ring =
    Disposez un tas en cercle, et comptez les lettres en tournant avec le doigt, comme sur une
    horloge.
matchplan-challenge-name = Écrivez une formule qui contient votre prénom. Où peut-il se placer ?
matchplan-challenge-word =
    Jusqu’à douze lettres, quelle longueur de mot convient au plus grand nombre de tailles de tas ?
    (Onze, pour des tas de 2, 3, 4, 6 et 12.)
matchplan-topics = Division euclidienne ; multiples et diviseurs ; conjecturer et expliquer
