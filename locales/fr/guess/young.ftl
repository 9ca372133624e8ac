young-what-a-key-is =
    { $subject ->
        [number] Le nombre en haut à gauche d’une carte s’appelle sa <b>clé</b>.
        [day] Le nombre en haut à gauche d’une carte s’appelle sa <b>clé</b>.
       *[other]
            Chaque { noun } a un numéro. Le numéro { noun.of } en haut à gauche d’une carte
            s’appelle sa <b>clé</b>.
    }
young-one-suit = Une carte à un seul symbole n’a pas de clé.
young-key = Clé { $key }
young-no-key = Sans clé

young-done-for-you = <b>Voici un exemple.</b> { CAPITAL(noun.my) } est { $where }.
young-then-check = Trouve chaque réponse avec les clés. Puis vérifie sur les cartes.

young-ask =
    Montre chaque carte à ton ami. Demande : <i>« { CAPITAL(noun.your) } est-{ noun.it } ici ? »</i>
young-ask-shape = Si oui, demande sa forme.
young-stack =
    Prends la carte sans trous. Pose les autres dessus : à l’endroit pour <i>oui</i>, tête en bas
    pour <i>non</i>.
young-look-through = Regarde dans le seul trou qui reste. Voilà { noun.their } !
young-add = Additionne les clés des cartes <i>oui</i>. Tu connais le secret !
young-multiply =
    Multiplie les clés des cartes <i>oui</i>. Tu connais le secret ! S’il n’y a aucun <i>oui</i>,
    c’est 1.
young-look-up = Cherche ce numéro dans la liste.
young-then-month = Puis fais pareil pour le mois.

young-example = <b>Essaie.</b> { CAPITAL(noun.the) } de ton ami est { $where }.
young-example-windows = Regarde : à chaque carte, il y a moins de cases blanches.
young-why-keys =
    Chaque nombre est fait avec certaines clés, et il est écrit seulement sur leurs cartes. Chaque
    <i>oui</i> te donne donc un morceau du secret.
young-why-windows =
    Chaque carte cache la moitié de ce que tu vois encore. À la fin, il ne reste que le secret.
young-fib =
    Tu peux même repérer un mensonge ! Compte chaque symbole sur les cartes <i>oui</i>. Si certains
    sont en nombre impair, ton ami a menti pour la carte qui a juste ces symboles.
