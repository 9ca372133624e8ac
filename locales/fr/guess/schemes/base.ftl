base-name = cartes en base { $base }

base-ordinary = En écriture décimale, chaque rang vaut dix fois celui de droite.
base-ten =
    C’est pourquoi on parle de <b>base 10</b>, et ces cartes demandent tout simplement à ton ami les
    chiffres de son nombre. Voici { $secret } :
base-other =
    Dix n’a rien de spécial. En <b>base { $base }</b>, chaque rang vaut { WORDS($base) } fois son
    voisin, et les chiffres vont de 0 à { $top }.
base-letters =
    { $base ->
        [11] Un chiffre doit tenir en un seul signe, alors on s’aide de lettres : A vaut 10.
        [12]
            Un chiffre doit tenir en un seul signe, alors on s’aide de lettres : A vaut 10, B vaut
            11.
       *[other]
            Un chiffre doit tenir en un seul signe, alors on s’aide de lettres : A vaut 10, B vaut
            11, etc.
    }
base-here-is = Voici { $secret }, qui s’écrit { $numeral } :
base-one-question =
    Chaque carte pose une seule question, par exemple : « Le chiffre des unités est-il 1 ? » Sa clé
    est ce chiffre multiplié par la valeur du rang. Ainsi, { $secret } est { $where }, et
    additionner les clés le reconstruit rang par rang.
base-why-so-many = Pourquoi { WORDS($top) } cartes par rang ?
base-card-for-each-digit =
    Un rang peut recevoir { WORDS($base) } chiffres différents, mais à une carte on ne répond que
    oui ou non. Chaque chiffre a donc sa carte, sauf 0, qui n’en a pas besoin : si ton ami dit non à
    toutes les cartes d’un rang, son chiffre est forcément 0. Cela fait { $base } − 1 = { $top }
    cartes par rang, et jamais plus d’un oui parmi elles.
base-empty-cards =
    Ce jeu s’arrête à { $max } : certaines cartes du rang le plus élevé seraient vides, et on les a
    retirées.
base-place-worth = Valeur du rang
base-keys-of-place = Clés de ses cartes
base-three-names =
    En base 3, les deux cartes d’un rang s’appellent souvent <b>A</b> (pour le chiffre 1) et
    <b>B</b> (pour le chiffre 2). La carte 1A a donc pour clé 1, la carte 1B pour clé 2, la carte 3A
    pour clé 3, etc. Avec ces noms, { $secret } est sur { $names }.

base-by-hand-split =
    Décompose chaque nombre jusqu’à { $max } en deux parts : les paquets de { $base }, et ce qui
    reste.
base-by-hand-write =
    Écris le nombre sur la carte de chaque part, sauf si elle vaut 0. Tu dois obtenir :
base-try-slip =
    Ton ami dit oui à la carte de clé 1 et à la carte de clé 2. Comment sais-tu qu’il s’est trompé ?
    .answer =
        Les deux cartes portent sur le chiffre des unités, qui ne peut pas être à la fois 1 et 2.
base-try-expand =
    Décompose { $secret } en une somme de chiffres multipliés par la valeur de leur rang.
    .answer = { $secret } = { $expansion }.
base-try-convert = Écris { $secret } en base { $base }.
    .answer = { $numeral }, car { $secret } = { $expansion }.
base-try-binary =
    Un jeu binaire a pour clés 1, 2, 4, 8, etc. Combien de cartes lui faudrait-il pour atteindre
    { $max } ? Est-ce moins que ce jeu-ci ?
    .answer =
        { $fewer ->
           *[yes]
                { CAPITAL(WORDS($binary, form: "feminine")) }, c’est-à-dire moins que les
                { WORDS($cards) } de ce jeu. Aucune base ne demande moins de cartes que le binaire.
            [no]
                { CAPITAL(WORDS($binary, form: "feminine")) }, autant que ce jeu. Aucune base ne
                demande moins de cartes que le binaire.
        }
base-slip = <b>Deux oui au même rang.</b> C’est impossible : montre à nouveau ces deux cartes.
base-credit =
    Les cartes traditionnelles sont binaires. L’article de Guglielmo Vesco, <i>Guess my number! From
    binary magic to general bases</i> (arXiv:2510.01844), étend le tour à toutes les bases et compte
    les cartes nécessaires à chacune.

base-flourish =
    Les cartes forment des familles, une par rang : { $families }. Un secret figure au plus sur une
    carte par famille. Gardez-les dans l’ordre et, après un oui, montrez vous-même le reste de la
    famille : <i>« Ne dites rien. Sur celle-ci, c’est non, n’est-ce pas ? »</i> Vous aurez toujours
    raison.

base-pattern =
    La somme des clés des <i>oui</i> donne le secret. Les cartes vont par familles de
    { WORDS($top) }, une pour chaque rang de la base { $base }, et aucun nombre n’est sur deux
    cartes d’une même famille.
base-mistake-any-keys =
    <b>« Toutes les clés conviennent si la somme est bonne. »</b> On ne prend qu’une clé par rang.
    Faites commencer par la plus grande clé possible.
base-mistake-digit =
    <b>Utiliser { $base } comme chiffre.</b> En base { $base }, autant d’unités d’un rang font une
    unité du rang suivant.
base-mistake-zeros =
    <b>Oublier les zéros.</b> Un rang sans oui garde son 0 dans l’écriture du nombre.
base-topics =
    { $base ->
        [10] Numération de position ; puissances de dix ; division euclidienne
       *[other]
            Numération de position en base { $base } et en base 10 ; puissances ; division
            euclidienne
    }
base-reason =
    { $level ->
        [starter]
            Regarde la carte de clé 1. Comment passe-t-on de chacun de ses nombres au suivant ?
       *[core]
            Aucun nombre n’est à la fois sur la carte de clé 1 et sur la carte de clé 2. Explique
            pourquoi.
        [extension]
            Explique pourquoi, en base <i>b</i>, il faut <i>b</i> − 1 cartes par rang, et non
            <i>b</i>.
    }
    .answer =
        { $level ->
            [starter] On ajoute { $base }.
           *[core]
                Elles portent les nombres qui ont pour reste 1, et ceux qui ont pour reste 2, dans
                la division par { $base }. Aucun nombre n’a deux restes.
            [extension]
                Chaque chiffre de 1 à <i>b</i> − 1 a besoin de son propre oui. Le chiffre 0 se passe
                de carte : il correspond à un non à toutes les autres.
        }
