chart-title = Combien de cartes ?
chart-lead = « Devine mon nombre » fonctionne dans toutes les bases. Laquelle est la meilleure ?
chart-places =
    En base <i>b</i>, une carte demande si tel chiffre occupe tel rang du nombre secret. Le chiffre
    0 n’a pas besoin de carte : il faut donc <i>b</i> − 1 cartes par rang. Une base plus grande a
    moins de rangs, mais plus de cartes pour chacun. Si le plus grand secret, <i>n</i>, s’écrit avec
    <i>d</i> chiffres en base <i>b</i>, alors :
chart-cards-formula = cartes = (<i>b</i> − 1) × <i>d</i>
chart-turned-round =
    Inversement, <i>N</i> cartes remplissent <i>k</i> rangs, où <i>k</i> est la partie entière de
    <i>N</i> ÷ (<i>b</i> − 1) :
chart-range-formula = plus grand secret = <i>b</i><sup><i>k</i></sup> − 1

chart-theorems = Deux théorèmes
chart-theorem-one =
    <b>Théorème 1.</b> Aucune base ne demande moins de cartes que la base 2. Seule la base 3
    l’égale, quand le plus grand secret est { $ties }.
chart-theorem-two =
    <b>Théorème 2.</b> Quel que soit le nombre de cartes, la base 2 va plus loin que toutes les
    autres.
chart-proof =
    Voici pourquoi le binaire est imbattable. Chaque oui ou non double le nombre de façons de
    répondre : <i>N</i> cartes donnent 2<sup><i>N</i></sup> suites de réponses, et chaque secret
    doit avoir la sienne. Le binaire les utilise toutes, en gardant « non partout » pour zéro. Les
    autres bases gaspillent toutes celles qui ont deux oui au même rang.

chart-surprise = Une surprise à { $max }
chart-reversal =
    Une base plus grande ne demande pas toujours plus de cartes. Pour atteindre { $max }, il faut
    { $in-four } cartes en base 4, mais seulement { $in-five } en base 5. En effet, { $max } est
    égal à 4<sup>2</sup> : la base 4 vient d’ouvrir un troisième rang, alors que deux suffisent
    encore à la base 5.

chart-really = La formule, et les cartes vraiment utiles
chart-empty-cards =
    La formule compte toutes les cartes du rang le plus élevé, même celles qui ne portent aucun
    nombre. Comme personne n’imprime une carte vide, il en faut parfois moins. Voici les deux
    résultats, pour des secrets allant jusqu’à { $max } :
chart-row-base = Base
chart-row-formula = Selon la formule
chart-row-really = En réalité
chart-real-ties =
    En comptant ainsi, la base 2 reste invaincue, mais la base 3 l’égale plus souvent : pour
    { $ties }. Les graphiques suivent la formule.
chart-credit =
    Les formules, les théorèmes et le choix des graphiques viennent de l’article de Guglielmo Vesco,
    <i>Guess my number! From binary magic to general bases</i> (arXiv:2510.01844).

chart-line = base { $base }
chart-needs = la base { $base } en demande { $count }.
chart-reaches = la base { $base } atteint { $max }.
chart-cards-axis = Cartes nécessaires

chart-by-range = Cartes nécessaires selon le plus grand secret
    .axis = Plus grand secret, n (échelle logarithmique)
    .described =
        Graphique en escalier du nombre de cartes en fonction du plus grand secret, de 1 à { $max }.
        Pour { $max } :
    .caption =
        Chaque courbe monte d’une marche aux puissances de sa base. Aucune ne passe sous celle de la
        base 2. Les courbes qui se superposeraient sont légèrement décalées.

chart-by-cards = Jusqu’où va un nombre donné de cartes
    .across = Nombre de cartes, N
    .up = Plus grand secret (échelle log.)
    .described =
        Graphique en escalier du plus grand secret en fonction du nombre de cartes, de 1 à
        { $count }. Avec { $count } cartes :
    .caption =
        Chaque graduation vaut dix fois la précédente. Une courbe commence dès qu’il y a assez de
        cartes pour remplir un rang.

chart-by-base = Cartes nécessaires, base par base
    .panel = Secrets jusqu’à { $max }
    .axis = Base, b
    .described = Pour des secrets allant jusqu’à { $max } :
    .caption =
        Ces neuf courbes se ressemblent tant que chacune a son cadre. Un point creux signale une
        base qui demande moins de cartes que la précédente.
