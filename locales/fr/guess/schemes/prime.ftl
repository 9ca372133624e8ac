prime-name = cartes à facteurs premiers

prime-blocks =
    Un <b>nombre premier</b> est un entier plus grand que 1 qui n’est divisible que par 1 et par
    lui-même. Ce sont les briques de la multiplication : tout entier plus grand que 1 est premier ou
    produit de nombres premiers, <i>d’une seule façon</i> à l’ordre près. C’est la <b>décomposition
    en facteurs premiers</b>. Par exemple :
prime-by-itself = { $secret } est premier : c’est une brique à lui tout seul.
prime-pieces =
    Multiplie d’abord entre elles les briques identiques : 2 × 2 compte pour un seul morceau, 4. Ces
    morceaux sont les clés, donc { $secret } est { $where }. Aucun autre nombre n’a exactement ces
    morceaux, et les multiplier le reconstruit.
prime-powers = Pourquoi les puissances ont leurs propres cartes
prime-exact-power =
    Imagine qu’il n’y ait qu’une carte par nombre premier, avec tous ses multiples. Alors 2 et
    2<sup>2</sup> auraient les mêmes réponses, et tu ne pourrais pas les distinguer. Tu dois savoir
    <i>combien de fois</i> chaque facteur premier apparaît. Chaque puissance d’un nombre premier a
    donc sa carte, et un nombre va sur celle de la puissance exacte qu’il contient.
prime-twelve =
    Voilà pourquoi 12 = 2<sup>2</sup> × 3 est { $where }, et pas sur la carte du 2, bien qu’il soit
    pair.
prime-no-card = Le nombre sans carte
prime-one =
    Le nombre 1 n’a pas de facteur premier : il n’apparaît donc nulle part. Si ton ami dit non à
    toutes les cartes, son secret est 1.
prime-nobody = Pourquoi personne ne présente ce tour
prime-never-run-out = Il faut une carte par nombre premier, et il en existe une infinité.
prime-against-binary =
    { $fewer ->
       *[yes]
            Ce jeu demande { cards } pour atteindre { $max }, quand le binaire en demande
            { WORDS($binary, form: "feminine") }.
        [no]
            Ce jeu demande { cards } pour atteindre { $max }, et il en faut bien plus pour aller
            plus loin.
    }
prime-lone-cards =
    { $cards ->
        [one]
            De plus, une carte ne porte qu’un seul nombre, et demander « Est-ce { $key } ? » n’a
            rien de la télépathie.
       *[other]
            De plus, { cards } ne portent qu’un seul nombre, et demander « Est-ce { $key } ? » n’a
            rien de la télépathie.
    }
prime-poor-magic =
    C’est un piètre tour, mais une belle image de la façon dont les nombres sont construits.

prime-by-hand-take =
    Prends une carte pour chaque nombre premier ou puissance d’un nombre premier jusqu’à { $max } :
    { $keys }.
prime-by-hand-split =
    Laisse 1 de côté. Décompose les autres nombres en facteurs premiers, puis multiplie entre eux
    les facteurs égaux.
prime-by-hand-write = Écris le nombre sur la carte de chaque morceau. Tu dois obtenir :
prime-try-both = Un nombre peut-il être à la fois sur la carte du 2 et sur celle du 4 ?
    .answer =
        Non. La première signifie que le facteur 2 apparaît exactement une fois, et la seconde
        exactement deux fois.
prime-try-one-card = Quels nombres sont sur une seule carte ?
    .answer = Les clés elles-mêmes : les nombres premiers et leurs puissances.
prime-try-most =
    Sur combien de cartes un même nombre peut-il figurer, au maximum ? Trouve le plus petit qui y
    parvient.
    .answer = { CAPITAL(WORDS($key-count, form: "feminine")) }. Le plus petit est { $sum }.
prime-slip-added = <b>Tu as additionné.</b> Avec ces cartes, on multiplie les clés.
prime-slip-divide =
    <b>Il a répondu à « Est-ce un diviseur ? »</b> Il doit chercher son nombre sur la carte, pas
    faire un calcul.
prime-credit =
    Les propriétés des nombres premiers utilisées ici figurent dans les <i>Éléments</i> d’Euclide,
    vers 300 av. J.-C. Carl Friedrich Gauss a énoncé et démontré l’unicité de la décomposition en
    1801. Les cartes s’inspirent du vieux tour binaire, dont nous ne connaissons pas l’inventeur.

prime-flourish =
    Personne n’a la patience de voir défiler { cards }. Étalez-les sur la table ou distribuez-les
    dans le public, et demandez seulement celles où figure { noun.the }. Il y en aura
    { WORDS($most, form: "feminine") } au plus. S’il n’y en a aucune, c’est { entry.the }, et vous
    tenez un miracle.

prime-pattern =
    Les clés sont les nombres premiers et leurs puissances, et le produit des clés des <i>oui</i>
    donne le secret. Tout nombre d’une carte est un multiple de sa clé, mais tous les multiples n’y
    sont pas.
prime-mistake-even =
    <b>« Tous les nombres pairs sont sur la carte du 2. »</b> Seulement ceux qui ont un seul facteur
    2. Demandez où est passé 4.
prime-mistake-one =
    <b>« 1 est premier. »</b> S’il l’était, on pourrait le répéter à volonté, et la décomposition ne
    serait plus unique.
prime-mistake-power =
    <b>« 2<sup>3</sup>, ça fait 6. »</b> Écrivez tous les facteurs avant de passer aux puissances.
prime-topics =
    Multiples, diviseurs et nombres premiers ; décomposition en facteurs premiers et puissances
prime-reason =
    { $level ->
        [starter]
            Regarde une carte qui a plusieurs nombres. Quel lien y a-t-il entre ses nombres et sa
            clé ?
       *[core] 4 n’est pas premier. Explique pourquoi il lui faut sa propre carte.
        [extension]
            Explique pourquoi un nombre fini de ces cartes ne peut pas couvrir tous les entiers.
    }
    .answer =
        { $level ->
            [starter] Ils sont tous dans la table de multiplication de la clé.
           *[core]
                Sans elle, 2 et 4 auraient les mêmes réponses. Il faut savoir combien de fois chaque
                facteur premier apparaît.
            [extension]
                Chaque nombre premier n’est que sur sa propre carte : il en faut une nouvelle pour
                chacun, et il existe une infinité de nombres premiers.
        }
