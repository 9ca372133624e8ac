window-name = cartes à fenêtres

window-grid =
    La carte du dessous est une grille de { $cells } cases. Elles sont numérotées dans le sens de la
    lecture, de 0 à { $last }, avec une étoile quand le nombre n’est pas en jeu.
window-keys =
    Chacune des autres cartes a une clé : { $keys }. Tout nombre est une somme de ces clés, d’une
    seule façon : c’est son écriture en <b>binaire</b>. Voici { $secret }, avec un 1 sous chaque clé
    dont il a besoin :
window-stays-in-view =
    Une carte donne la liste des nombres qui ont besoin de sa clé, et ses fenêtres s’ouvrent sur ces
    mêmes nombres. Quand ton ami dit oui et que tu poses la carte à l’endroit, son nombre reste donc
    visible.
window-turning = Pourquoi faire pivoter une carte
window-half-turn =
    Un demi-tour échange la première case avec la dernière, la deuxième avec l’avant-dernière, et
    ainsi de suite. Il échange chaque nombre avec { $last } moins ce nombre. Comme { $last } est la
    somme de toutes les clés, chacun des deux utilise exactement les clés que l’autre laisse. Tête
    en bas, une carte montre donc les nombres qu’elle cachait : ceux qui ne sont <i>pas</i> dans sa
    liste.
window-hides-half =
    Dans un sens comme dans l’autre, une carte laisse voir le secret et cache la moitié de ce qui
    restait :
window-one-survives = Il ne reste qu’une case. Les cartes ont fait l’addition à ta place.

window-by-hand-three =
    Découpe trois cartes identiques. Au milieu de l’une, trace une grille de deux lignes et deux
    colonnes. Mets une étoile et 1 en haut, 2 et 3 en bas.
window-by-hand-two-windows =
    Pose la deuxième carte dessus et découpe une fenêtre sur la colonne de droite. Dans la
    troisième, découpe une fenêtre sur la ligne du bas.
window-by-hand-two =
    Découpe deux cartes identiques. Au milieu de l’une, trace deux cases côte à côte. Mets une
    étoile à gauche et 1 à droite.
window-by-hand-one-window =
    Pose la seconde carte dessus et découpe une fenêtre sur la case de droite.
window-by-hand-list = Au-dessus de chaque fenêtre, écris les nombres qu’elle laisse voir :
window-try-order = L’ordre dans lequel tu empiles les cartes à fenêtres a-t-il de l’importance ?
    .answer =
        Non. Une case n’est visible que si toutes les cartes sont ouvertes à cet endroit, quel que
        soit leur ordre.
window-try-all-no = Que voit-on si ton ami dit non à toutes les cartes ?
    .answer = L’étoile en haut à gauche. Elle représente 0, qui n’a besoin d’aucune clé.
window-try-turn-all =
    La pile montre { $secret }. Tu fais pivoter toutes les cartes à fenêtres, mais pas celle du
    dessous. Quelle case voit-on maintenant ?
    .answer = La case opposée, qui a pour numéro { $last } − { $secret } = { $partner }.
window-slip-flipped =
    <b>Une carte a été retournée.</b> Garde chaque carte face visible, et fais-la pivoter à plat sur
    la table.
window-slip-crooked =
    <b>La pile est de travers.</b> Tapote deux de ses bords sur la table pour l’égaliser.
window-credit =
    Les jeux à fenêtres se vendent depuis longtemps comme casse-tête. Avant les ordinateurs, la même
    idée servait à chercher dans les fichiers des bibliothèques : on empilait des fiches pour
    repérer le trou qui les traversait toutes.

window-flourish =
    Il n’y a rien à calculer : tout votre soin va à cacher le demi-tour. Reprenez un <i>oui</i> par
    le bord le plus proche et un <i>non</i> par le bord opposé, et laissez faire votre poignet en le
    posant sur la pile. Gardez la carte sans fenêtres dans votre poche, et glissez-la dessous au
    dernier moment :
    .said =
        « J’ai fait une prédiction avant de vous rencontrer. Elle est un peu chargée, alors faisons
        le tri. »

window-pattern =
    Les fenêtres d’une carte montrent exactement les nombres de sa liste et, après un demi-tour,
    tous les autres. Chaque carte divise par deux ce qui est visible. Les clés doublent, et la somme
    de celles des <i>oui</i> donne le secret.
window-mistake-flip =
    <b>Retourner une carte.</b> C’est une symétrie axiale. Il faut un demi-tour, face visible.
window-mistake-order = <b>« L’ordre de la pile compte. »</b> Laissez les élèves essayer.
window-topics =
    Moitiés et puissances de deux ; binaire ; symétrie centrale ; intersections d’ensembles
window-reason =
    { $level ->
        [starter]
            Pose une carte à fenêtres sur la carte sans fenêtres. Quelle fraction des cases
            vois-tu ?
       *[core] Explique pourquoi une seule case reste visible quand toutes les cartes sont empilées.
        [extension]
            Explique pourquoi, après un demi-tour, une carte montre exactement les nombres qu’elle
            cachait.
    }
    .answer =
        { $level ->
            [starter] La moitié.
           *[core]
                Chaque carte cache la moitié des cases encore visibles, et en divisant { $cells }
                par deux à chaque carte, on arrive à 1.
            [extension]
                Le demi-tour échange <i>n</i> et { $last } − <i>n</i>, où tous les 0 et les 1 sont
                inversés, y compris le chiffre que teste la carte.
        }
