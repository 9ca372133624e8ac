### Children and adults both read these sentences, so they say "on".

method-stack =
    On pose la carte sans fenêtres sur la table, face visible. On empile les autres dessus : à
    l’endroit pour un oui, tête en bas mais toujours face visible pour un non. Une fois la pile
    égalisée, { noun.secret } apparaît dans le seul trou resté ouvert.

method-key-on-back = La clé d’une carte est marquée sur son dos.
method-key-of-entry =
    La clé d’une carte est le numéro { noun.of } situé{ noun.e } dans son { corner }.
method-key-in-corner = La clé d’une carte est le nombre écrit dans son { corner }.

method-deal = On fait deux tas, les <i>oui</i> et les <i>non</i>.
method-count-backs = Dans le tas des <i>oui</i>, on compte chaque symbole indiqué par les dos.
method-count-corners = Dans le tas des <i>oui</i>, on compte chaque symbole des coins.
method-not-their-suits = Les symboles des cartes à jouer ne comptent pas.
method-mend =
    Si tous sont en nombre pair, pas de mensonge. Sinon, la carte du mensonge porte exactement ceux
    qui sont en nombre impair : on la change de tas. On écarte les cartes à un seul symbole et on
    additionne les clés des <i>oui</i> restants.

method-digits =
    Pour chaque carte où figure { noun.secret }, on compte la clé { $counts }. On additionne le
    tout.
method-digit = { how-often } pour { hue.a }
method-smallest =
    Sur chaque carte où figure { noun.secret }, on prend le plus petit nombre qui a la forme
    annoncée.
method-add-these = On additionne ces nombres.
method-multiply-these = On multiplie ces nombres entre eux.

method-add = On additionne les clés des cartes où figure { noun.secret }.
method-multiply =
    On multiplie les clés des cartes où figure { noun.secret }. S’il n’y en a aucune, le résultat
    est un.

method-look-up = On cherche le résultat dans la liste numérotée.

method-card-as-number =
    C’est sa valeur, de un pour l’as à treize pour le roi, plus treize pour un cœur, vingt-six pour
    un pique ou trente-neuf pour un carreau.
method-name-the-card =
    On retire treize du résultat jusqu’à obtenir treize ou moins : c’est la valeur. Si on l’a retiré
    une fois, c’est un cœur ; deux fois, un pique ; trois fois, un carreau ; sinon, un trèfle.

method-then-month =
    Cela donne le jour. On fait de même avec les cartes des mois : janvier vaut un, février deux,
    etc.
method-stack-month = On fait ensuite une seconde pile avec les cartes des mois.
method-keys-of-card = sur la carte { $key }, { $keys }
method-month-keys =
    Les clés de leurs formes sont : { $table }. On retire { $modulus } autant de fois que possible.
