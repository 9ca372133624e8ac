deck-bases = les bases vont de base2 (binary) à base16
deck-no-colours = { $scheme } n’a pas de cartes à couleurs
deck-colour-bases = les couleurs codent les chiffres des bases 3 à 7 : essayez { $change }
deck-card-count =
    { $count ->
        [one] { $scheme } a { $count } carte pour les nombres de 1 à { $max }
       *[other] { $scheme } a { GROUPED($count) } cartes pour les nombres de 1 à { $max }
    }
deck-change-range = un jeu compte de 1 à { GROUPED($most) } cartes : changez le plus grand nombre
deck-too-many-marks = au-delà de { GROUPED($most) }, il y a trop de symboles à compter de tête
deck-too-short = il faut au moins { $least } éléments pour ces cartes
deck-best-for-lies = utilisez { $change } : 15 et 63 conviennent le mieux
deck-too-many-windows = au-delà de { $most }, il y a trop de fenêtres à découper à la main
deck-no-primes = 1 n’est sur aucune carte à facteurs premiers : il n’y aurait donc pas de cartes
deck-wrong-length = ce système n’accepte pas une liste de cette longueur : { $why }

deck-key-count = un jeu accepte de 1 à { $most } clés, toutes supérieures à zéro
deck-key-twice = la clé { $key } est donnée deux fois, or chaque carte doit avoir la sienne
deck-keys-leave-a-gap = ces clés ne permettent pas d’obtenir { GROUPED($number) }
deck-add-a-key = ou ajoutez une clé d’au plus { $most }

deck-windows-in-order = les cartes à fenêtres n’ont ni ordre à mélanger, ni clé à déplacer
deck-windows-cut-marks =
    les cartes à fenêtres se lisent par leurs trous, qui entameraient un dos marqué
deck-key-lost = avec la clé cachée et sans dos marqué, personne ne pourrait faire le tour
deck-key-cannot-hide =
    une clé ne peut pas se cacher sur une carte dans l’ordre, où elle vient toujours en premier
deck-sets-alike = des jeux dans l’ordre seraient tous identiques
deck-lone-entries =
    { $count ->
        [one] une carte ne porte que « { $entry } » : un oui trahit donc le secret
       *[other] { $count } cartes ne portent qu’un élément, comme « { $entry } » : un oui trahit donc le secret
    }
deck-hides-better = avec { $counts } éléments, chaque carte en porterait au moins { $least }
deck-digits-in-title =
    un spectateur pourrait prendre les chiffres du titre pour des nombres de la carte
deck-too-large-to-picture = le jeu est trop grand pour être dessiné ou joué dans la notice
deck-too-large-for-slides = le jeu est trop grand pour le diaporama : montrez les grandes cartes
deck-too-large-for-a-page = les cartes seraient illisibles sur une seule page
deck-fewer-entries = prenez un jeu qui a moins d’éléments
deck-no-such-secret = { $number } n’est pas dans ce jeu
deck-secrets-run-to = choisissez un secret de 1 à { $max }
deck-answers-ran-out = il y a moins de réponses que de cartes
deck-answer-each = donnez une réponse par ligne, pour chaque carte

deck-has-no-menu = un menu présente des mots ou des images, or ce jeu a des nombres
deck-give-a-list = indiquez { $words } ou { $pictures }
deck-moduli = donnez au moins deux diviseurs, chacun de { $least } à { $most }
deck-common-factor =
    { $first } et { $second } ont le facteur commun { $factor } : des secrets différents auraient
    les mêmes réponses
deck-remainders-repeat = ces restes ne distinguent que { $most } secrets, puis se répètent
