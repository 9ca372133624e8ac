balanced-name = cartes de la balance
balanced-sign =
    { $digit ->
        [1] ajouter la clé
       *[2] la retirer
    }
balanced-balance = Un colis de { $secret } sur une balance, équilibré par des poids : { $sum }.

balanced-weights =
    Imagine que les clés { $keys } sont les poids d’une balance, et le secret un colis sur le
    plateau de gauche. Un poids à droite compte <i>pour</i> le colis. Un poids à côté du colis
    compte <i>contre</i> lui, comme un <b>nombre négatif</b>. Voici { $secret } :
balanced-shapes =
    Il y a une carte par poids, et la forme d’un nombre dit sur quel plateau va ce poids. S’il ne
    sert pas, le nombre n’est pas sur la carte. Ainsi, { $secret } est { $where }.
balanced-tripling =
    Les poids 1 et 3 équilibrent tout jusqu’à 4. Le suivant peut aller jusqu’à 9, car en retirant 4
    on redescend à 5. Chaque clé peut donc être le triple de la précédente. Cette écriture des
    nombres s’appelle le <b>ternaire équilibré</b>.
balanced-last-key = Ce jeu s’arrête plus tôt : { $key } suffit comme dernière clé.
balanced-by-hand =
    Prends { cards }, et écris une clé en haut à gauche de chacune : { $keys }. Forme chaque nombre
    jusqu’à { $max } avec les clés. Écris-le sur la carte de chaque clé utilisée, dans une forme si
    tu l’ajoutes, dans une autre si tu la retires. Tu dois obtenir :
balanced-slip =
    <b>Tu as ajouté au lieu de retirer.</b> Ton résultat est alors trop grand de deux fois cette
    clé.
balanced-credit =
    Ces clés résolvent le problème des quatre poids qui pèsent tout de 1 à 40. Posé par Fibonacci en
    1202, il porte le nom de Claude-Gaspard Bachet, qui l’a publié au XVIIe siècle.

balanced-flourish =
    Qui connaît les cartes classiques additionnera vos clés et se trompera. Laissez-le essayer, puis
    donnez la bonne réponse.
balanced-script-mend-sum =
    Si vous avez déjà annoncé une mauvaise réponse, demandez la bonne. Cherchez-la carte par carte,
    et arrêtez-vous sur celle de l’erreur.

balanced-method-digits =
    On commence par la plus grande clé. Pour chaque carte où figure { noun.secret }, on prend la
    clé : { $counts }.
balanced-method-digit =
    { $digit ->
        [1] on l’ajoute pour { hue.a }
       *[2] on la retire pour { hue.a }
    }
balanced-young-add =
    Commence par la plus grande clé. Ajoute ou retire chaque clé, selon la forme. Tu connais le
    secret !
balanced-young-why-keys =
    Chaque nombre s’obtient en ajoutant des clés et en en retirant d’autres. Ses formes te disent
    lesquelles.
balanced-home-why-add =
    Les clés sont comme les poids d’une balance. Chaque nombre s’obtient en ajoutant les unes et en
    retirant les autres, et ses formes disent lesquelles.

balanced-slide-weights = Les clés sont les poids d’une balance
balanced-slide-pans = Un poids à côté du colis se soustrait.
balanced-slide-add-keys = Voici les « oui » : ajoutez ou retirez chaque clé
balanced-slide-biggest-key =
    Partez de la plus grande clé. Prenez-la seulement si les plus petites réunies ne suffisent pas.
    Si vous dépassez, le reste est négatif : retirez une clé.
balanced-table-take-away = On prend
balanced-slide-notation =
    { $kind ->
        [keys] Des nombres aux clés, et retour
       *[other] Écrire les nombres avec des signes
    }
balanced-slide-written =
    { $kind ->
        [keys] Ses clés
       *[other] Ses signes
    }
balanced-slide-to-base = Faites une colonne par clé.
balanced-slide-from-columns =
    Mettez chaque signe sous sa clé, la plus grande d’abord, puis calculez.
balanced-slide-build-split =
    Formez les nombres de 1 à { $last } en ajoutant et en retirant des clés.
balanced-slide-build-write-shapes =
    Écrivez chacun sur la carte de chaque clé, dans la forme qui ajoute ou qui retire.

balanced-pattern =
    Une forme indique qu’on ajoute la clé, l’autre qu’on la retire. Le total est le secret. Les clés
    font plus que doubler, car les petites permettent de revenir en arrière.
balanced-lesson-aim-most =
    { $level ->
        [starter] La plupart savent former un nombre en ajoutant et en retirant des clés.
       *[core]
            La plupart savent additionner et soustraire en passant par zéro, pour former tout nombre
            avec les clés.
        [extension] La plupart savent écrire des nombres relatifs en ternaire équilibré.
    }
balanced-lesson-biggest-key =
    « Je veux peser { $secret }. Les petits poids suffisent-ils, ou me faut-il celui-ci ? Ai-je
    dépassé ? De combien ? »
balanced-lesson-apparatus =
    Utilisez une vraie balance et des tours de cubes, ou des sauts sur une droite graduée qui passe
    sous zéro.
balanced-lesson-double-range =
    Quels nombres négatifs les clés donnent-elles ? (L’opposé de chaque nombre des cartes : on
    change tous les signes.)
balanced-lesson-invent-keys =
    Quatre autres poids feraient-ils mieux que 1, 3, 9 et 27 ? (Non. Chacun a trois places, d’où 81
    façons : 40 positives, 40 négatives et zéro.)
balanced-mistake =
    <b>« On ne peut pas prendre une clé plus grande que le nombre. »</b> Si, puis on revient en
    arrière : 2, c’est 3 − 1.
balanced-second-mistake =
    <b>« −4 est plus grand que −1. »</b> Placez-les sur une droite graduée. −4 signifie qu’on a
    dépassé de 4.
balanced-topics =
    Nombres relatifs ; additions et soustractions passant par zéro ; puissances de 3 ; équilibre
balanced-plenary-reach = Comment aller plus loin avec ce tour ?
balanced-plenary-reach-any =
    Au-delà du total des clés, il en faut une nouvelle, qui peut valoir le double de ce total, plus
    un.
balanced-plenary-million = Combien de poids faut-il pour tout peser jusqu’à mille ?
    .answer = Sept : 1, 3, 9, 27, 81, 243 et 729. Ensemble, ils font { GROUPED(1093) }.

balanced-worksheet-rule-add =
    La forme d’un nombre dit s’il faut ajouter ou retirer la clé de la carte.
balanced-worksheet-rule-biggest =
    Prends une clé seulement si les plus petites réunies ne suffisent pas.
balanced-worksheet-to-base =
    Écris <b>{ $secret }</b> avec un signe par clé, la plus grande d’abord : + pour ajouter, − pour
    retirer, 0 si elle ne sert pas.
balanced-worksheet-to-ordinary = Quel nombre a pour signes <b>{ $written }</b> ?
balanced-puzzle-weights =
    Un colis de <b>{ $secret }</b> g est sur le plateau de gauche. Tu as des poids de { $keys } g.
    Où les mettre pour l’équilibrer ?
    .answer =
        <b>{ $terms }</b>{"\u2003"}À droite : { $added }. { $count ->
            [0] Aucun à côté du colis.
           *[other] À côté du colis : { $taken }.
        }
balanced-puzzle-negative = Forme <b>−{ $secret }</b> avec les clés, chacune une fois au plus.
    .answer = <b>{ $opposite }</b>{"\u2003"}On change tous les signes de { $terms }.
balanced-puzzle-heaviest =
    Tu as <b>{ $count }</b> poids : 1, 3, 9, etc., chacun triple du précédent. Quel est le colis le
    plus lourd qu’ils équilibrent ?
    .answer = <b>{ $reach }</b>{"\u2003"}On les additionne tous.
balanced-reason =
    { $level ->
        [starter] Il n’y a pas de clé 2. Comment les cartes font-elles quand même 2 ?
       *[core]
            Les clés 1 et 3 vont jusqu’à 4. Explique pourquoi la suivante peut être 9, mais pas 10.
        [extension]
            Explique pourquoi <i>n</i> poids n’équilibrent jamais plus de (3<sup><i>n</i></sup> − 1)
            ÷ 2 colis différents.
    }
    .answer =
        { $level ->
            [starter] On ajoute 3 et on retire 1.
           *[core]
                Il faut ensuite obtenir 5, et on peut retirer 4 au plus. 9 − 4 fait 5, mais 10 − 4
                fait 6.
            [extension]
                Chacun a trois places, d’où 3<sup><i>n</i></sup> façons. L’une donne zéro, et les
                autres vont par paires d’opposés.
        }
