fibonacci-name = cartes de Fibonacci

fibonacci-sequence =
    Pars de 1 et 2, puis additionne à chaque fois les deux derniers nombres pour obtenir le suivant.
    Ce sont les <b>nombres de Fibonacci</b>.
fibonacci-keys =
    { $cards ->
        [one] Ils donnent à ce jeu sa clé : { $keys }.
       *[other] Ils donnent à ce jeu ses clés : { $keys }.
    }
fibonacci-greedy =
    Tout nombre entier est une somme de nombres de Fibonacci différents. Joue les gloutons : prends
    à chaque fois le plus grand possible. Voici { $secret } :
fibonacci-zeckendorf =
    C’est la <b>décomposition de Zeckendorf</b> de { $secret }. Chaque nombre est imprimé sur les
    cartes de sa décomposition, et seulement sur elles : additionner les clés permet donc de le
    retrouver.
fibonacci-neighbours = Jamais deux voisines
fibonacci-why-no-neighbours =
    La méthode gloutonne n’utilise jamais deux clés qui se suivent. La somme de deux voisines est le
    nombre de Fibonacci suivant : si tu pouvais prendre les deux, tu aurais pris celui-ci à leur
    place.
fibonacci-theorem =
    Un nombre peut s’écrire de plusieurs façons avec des nombres de Fibonacci, mais une seule évite
    les clés voisines. C’est le théorème de Zeckendorf, et il t’offre un deuxième tour. Montre les
    cartes dans l’ordre. Après un oui, tu sais que la suivante aura un non, et tu peux l’annoncer
    avant que ton ami regarde.

fibonacci-by-hand =
    Décompose chaque nombre jusqu’à { $max } en prenant toujours la plus grande clé possible.
fibonacci-try-neighbours = 2 + 3 = 5. Alors pourquoi 5 n’est-il pas sur les cartes de clés 2 et 3 ?
    .answer =
        Elles sont voisines. La plus grande clé possible est 5 : il n’est donc que sur cette carte.
fibonacci-try-sum = Trouve la décomposition de Zeckendorf de { $max }.
    .answer =
        { $key-count ->
            [1] C’est un nombre de Fibonacci : il se suffit à lui-même.
           *[other] { $sum }.
        }
fibonacci-try-binary =
    Un jeu binaire a pour clés 1, 2, 4, 8, etc. Combien de cartes lui faudrait-il pour atteindre
    { $max } ?
    .answer =
        { $fewer ->
           *[yes]
                { CAPITAL(WORDS($binary, form: "feminine")) }, contre { WORDS($cards) } pour ce jeu.
                Les cartes de Fibonacci gaspillent toutes les suites de réponses où deux oui se
                suivent.
            [no]
                { CAPITAL(WORDS($binary, form: "feminine")) }, autant que ce jeu. Pour des jeux plus
                grands, le binaire en demande moins.
        }
fibonacci-slip =
    <b>Deux oui de suite.</b> Avec les cartes dans l’ordre, c’est impossible. Montre à nouveau ces
    deux-là.
fibonacci-credit =
    Ces nombres doivent leur nom à Léonard de Pise, dit Fibonacci, qui en a parlé en 1202 ; des
    savants indiens qui étudiaient la poésie les connaissaient des siècles plus tôt. Le théorème
    porte le nom d’Édouard Zeckendorf, médecin militaire belge, bien que Gerrit Lekkerkerker l’ait
    publié le premier. Les cartes s’inspirent du vieux tour binaire, dont nous ne connaissons pas
    l’inventeur.

fibonacci-flourish =
    Aucun secret n’est sur deux cartes voisines. Montrez donc les cartes dans l’ordre des clés :
    après un oui, la suivante est à vous. Vous pouvez l’exploiter de deux façons.
fibonacci-skip =
    <b>Sautez-la.</b> Écartez-la sans la montrer. On jurera que vous avez ignoré la moitié des
    cartes.
    .said = « Je capte déjà quelque chose. Celle-ci ne nous servira pas. »
fibonacci-foretell =
    <b>Prédisez-la.</b> Tenez-la contre vous, annoncez la réponse, et laissez vérifier ensuite.
    .said = « Pas un mot. Ce n’est <b>pas</b> sur cette carte. Regardez. J’ai raison ? »
fibonacci-reminder = Avec les cartes dans l’ordre, un oui est toujours suivi d’un non.

fibonacci-pattern =
    Chaque clé est la somme des deux précédentes, et la somme des clés des <i>oui</i> donne le
    secret. Aucun nombre n’est sur deux cartes voisines.
fibonacci-mistake-any-keys =
    <b>« Toutes les clés conviennent si la somme est bonne. »</b> La plupart des nombres ont
    plusieurs décompositions. Les cartes n’utilisent que celle qui commence par la plus grande clé.
fibonacci-mistake-double =
    <b>« Les clés doublent. »</b> Le début le laisse croire. Faites calculer les écarts entre elles.
fibonacci-mistake-ones =
    <b>Commencer par deux 1.</b> La suite commence souvent ainsi, mais une seconde carte de clé 1 ne
    servirait jamais.
fibonacci-topics =
    Suites de nombres et règles de construction ; nombres de Fibonacci ; algorithmes gloutons
fibonacci-reason =
    { $level ->
        [starter] Regarde les clés dans l’ordre. Comment trouver la suivante à partir de deux clés ?
       *[core] Aucun nombre n’est sur deux cartes voisines. Explique pourquoi.
        [extension]
            Démontre qu’une fois retiré le plus grand nombre de Fibonacci possible, on ne peut pas
            retirer celui qui le précède.
    }
    .answer =
        { $level ->
            [starter] On les additionne.
           *[core]
                La somme de deux clés voisines est la clé suivante, qui est plus grande et aurait
                été prise d’abord.
            [extension]
                Si l’on pouvait retirer les deux, on pourrait retirer leur somme, qui est le nombre
                de Fibonacci suivant. Le premier ne serait donc pas le plus grand possible.
        }
