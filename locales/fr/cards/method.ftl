method-stack =
    Posez la carte sans fenêtres sur la table, face visible. Empilez les autres dessus : à l’endroit
    pour un oui, tête en bas mais toujours face visible pour un non. Égalisez la pile :
    { noun.secret } apparaît dans le seul trou resté ouvert.

method-key-on-back = La clé d’une carte est marquée sur son dos.
method-key-of-entry = La clé d’une carte est le numéro { noun.of } de son { corner }.
method-key-in-corner = La clé d’une carte est le nombre de son { corner }.

method-deal = Faites deux tas, les <i>oui</i> et les <i>non</i>.
method-count-backs = Dans le tas des <i>oui</i>, comptez chaque symbole indiqué par les dos.
method-count-corners = Dans le tas des <i>oui</i>, comptez chaque symbole des coins.
method-mend =
    Si tous les comptes sont pairs, on vous a dit vrai. Sinon, le mensonge porte sur la carte qui a
    exactement les symboles impairs : changez-la de tas. Écartez les cartes à un seul symbole et
    additionnez les clés des <i>oui</i> restants.

method-digits =
    Pour chaque carte où figure { noun.secret }, comptez la clé { $counts }. Additionnez le tout.
method-digit = { how-often } pour { hue.a }
method-smallest =
    Pour chaque carte où figure { noun.secret }, prenez le plus petit nombre qui a la forme
    annoncée.
method-add-these = Additionnez ces nombres.
method-multiply-these = Multipliez ces nombres entre eux.

method-add = Additionnez les clés des cartes où figure { noun.secret }.
method-multiply =
    Multipliez les clés des cartes où figure { noun.secret }. S’il n’y en a aucune, le résultat est
    un.

method-look-up = Cherchez le résultat dans la liste numérotée.

method-card-as-number =
    C’est sa valeur, de un pour l’as à treize pour le roi, plus treize pour un cœur, vingt-six pour
    un pique ou trente-neuf pour un carreau.
method-name-the-card =
    Retirez treize du résultat jusqu’à obtenir treize ou moins : c’est la valeur. Retiré une fois,
    c’est un cœur ; deux fois, un pique ; trois fois, un carreau ; sinon, un trèfle.

method-then-month =
    Vous avez le jour. Faites de même avec les cartes des mois : janvier vaut un, février deux, etc.
method-stack-month = Faites ensuite une seconde pile avec les cartes des mois.
