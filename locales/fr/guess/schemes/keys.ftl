keys-name = cartes à clés sur mesure

keys-traditional =
    Les cartes traditionnelles ont pour clés 1, 2, 4, 8, etc., et qui connaît le binaire les repère
    aussitôt.
keys-doubling =
    { $cards ->
        [one] Comme elles, ce jeu a pour clé { $keys }, mais d’autres clés conviendraient.
       *[other] Comme elles, ce jeu a pour clés { $keys }, mais d’autres conviendraient.
    }
keys-chosen = Ce jeu a pour clés { $keys }, choisies par son créateur.
keys-greedy =
    Pour placer un nombre sur les cartes, joue les gloutons : retire à chaque fois la plus grande
    clé possible parmi celles qui n’ont pas encore servi. Voici { $secret } :
keys-other-ways =
    Ainsi, { $secret } est imprimé { $where }. Il y a peut-être d’autres façons de l’obtenir avec
    les clés, mais peu importe : quelle que soit celle qu’on a retenue, la somme des clés le
    redonne.
keys-which = Quelles clés conviennent ?
keys-test =
    La première clé doit être 1, et aucune ne doit dépasser de plus de un la somme des précédentes.
    Un saut plus grand laisserait un nombre trop grand pour les petites clés et trop petit pour la
    nouvelle. Nos clés passent le test :
keys-total-before = Somme des précédentes
keys-biggest-allowed = Maximum permis
keys-back-to-binary = Choisis à chaque fois le maximum permis, et tu retrouves les clés binaires.

keys-by-hand =
    Décompose chaque nombre jusqu’à { $max } en prenant toujours la plus grande clé possible qui n’a
    pas encore servi.
keys-try-gap = Un jeu de clés 1, 2 et 5 fonctionnerait-il ?
    .answer = Non. Les deux premières ne font que 3 : rien ne donne 4.
keys-try-next =
    Quelle est la plus grande clé que tu pourrais ajouter à ce jeu ? Jusqu’où ton ami pourrait-il
    alors aller ?
    .answer =
        La somme des clés est { $total } : la suivante peut donc être { $key }. Tu irais alors
        jusqu’à { $reach }.
keys-slip =
    <b>La force de l’habitude.</b> Si tu connais les cartes binaires, lis bien ces clés au lieu de
    les deviner.
keys-credit =
    Le test qui reconnaît un bon choix de clés s’appelle le critère de Brown, du nom de J. L. Brown,
    qui l’a publié en 1961.

keys-flourish-doubling =
    Ces clés sont les puissances de deux, que tout connaisseur repérera. Ne vous laissez jamais
    surprendre à regarder un coin.
keys-flourish =
    Ces cartes sont faites pour le spectateur qui connaît le tour binaire. Il cherchera des clés qui
    doublent : montrez d’abord une carte dont la clé échappe à cette règle, et laissez-le renoncer.
keys-at-most =
    { $key-count ->
        [one] Vous n’avez jamais plus d’une clé à compter.
       *[other] Vous n’avez jamais plus de { WORDS($key-count) } clés à additionner.
    }

keys-pattern =
    La somme des clés des <i>oui</i> donne le secret. On décompose chaque nombre en prenant la plus
    grande clé possible, puis la plus grande possible pour ce qui reste.
keys-mistake-any-keys =
    <b>« Toutes les clés conviennent si la somme est bonne. »</b> Un nombre peut avoir plusieurs
    décompositions. Les cartes n’utilisent que celle qui commence par la plus grande clé.
keys-mistake-rule =
    <b>« Les clés doivent suivre une règle. »</b> Il suffit qu’elles ne laissent aucun trou.
keys-topics =
    Décompositions additives ; suites de nombres ; algorithmes gloutons, comme le rendu de monnaie
keys-reason =
    { $level ->
        [starter] Pourquoi l’une des clés doit-elle être 1 ?
       *[core] Explique pourquoi un jeu de clés 1, 2 et 5 ne fonctionnerait pas.
        [extension]
            Des clés donnent tous les nombres jusqu’à leur somme, <i>T</i>. Montre qu’une nouvelle
            clé inférieure ou égale à <i>T</i> + 1 ne laisse aucun trou.
    }
    .answer =
        { $level ->
            [starter] Il n’y a pas d’autre façon d’obtenir le nombre 1.
           *[core] Les deux premières ne font que 3, et 5 est trop grand : rien ne donne 4.
            [extension]
                Avec une nouvelle clé <i>k</i>, on obtient aussi les nombres de <i>k</i> à <i>k</i>
                + <i>T</i>. Ils prolongent ceux de 1 à <i>T</i> tant que <i>k</i> ≤ <i>T</i> + 1.
        }
