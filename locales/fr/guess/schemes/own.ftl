own-name = cartes « { $scheme } »

own-split =
    { $adds ->
       *[yes]
            Chaque nombre a été décomposé en une somme de clés, puis imprimé sur les cartes de ces
            clés, et seulement sur elles.
        [no]
            Chaque nombre a été décomposé en un produit de clés, puis imprimé sur les cartes de ces
            clés, et seulement sur elles.
    }
own-example = Par exemple, { $secret } est { $where } :
own-code =
    Deux nombres n’ont jamais les mêmes réponses : celles-ci forment un code qui révèle le secret.
own-by-hand =
    Recopie chaque ligne sur une carte, avec son plus petit nombre en haut à gauche. Ce jeu va
    jusqu’à { $max } :
own-try-most =
    Combien de clés faut-il utiliser, au maximum ? Trouve le plus petit nombre qui en demande
    autant.
    .answer = { CAPITAL(WORDS($key-count, form: "feminine")) }. Le plus petit est { $sum }.
own-slip = <b>Tu as compté un non.</b> Mets les <i>oui</i> dans un tas à part.
own-credit = Ce jeu est une variante imaginée par son créateur.

own-flourish = Personne n’a jamais vu ces cartes : vous pouvez les donner à examiner sans crainte.

own-pattern =
    { $adds ->
       *[yes] La somme des clés des <i>oui</i> donne le secret.
        [no] Le produit des clés des <i>oui</i> donne le secret.
    }
own-mistake =
    <b>« Le magicien a appris les cartes par cœur. »</b> Faites aussitôt présenter le tour par un
    élève qui connaît la règle.
own-topics = Les différentes représentations des nombres
own-reason = Explique pourquoi deux nombres ne doivent jamais être exactement sur les mêmes cartes.
    .answer = Ils auraient les mêmes réponses, et le magicien ne pourrait pas les distinguer.
