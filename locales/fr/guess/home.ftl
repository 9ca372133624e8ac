home-cut-panels = Demande à un adulte de découper les zones grises.

home-why-add =
    Chaque nombre a été décomposé en une somme de clés, et imprimé seulement sur les cartes de ces
    clés. Chaque <i>oui</i> te donne donc un de ses morceaux, et tu n’as qu’à les réunir.
home-why-multiply =
    Chaque nombre a été décomposé en un produit de clés, une par facteur premier. Aucun autre nombre
    n’a les mêmes morceaux, et chaque <i>oui</i> t’en donne un.
home-why-shapes =
    Chaque nombre a été décomposé en clés, comme une somme d’argent en pièces. Sa forme sur une
    carte dit combien de fois il lui faut cette clé. Les réponses te le dictent donc en base
    { $base }.
home-why-windows =
    Chaque carte cache la moitié des cases encore visibles, mais jamais celle du secret. Après la
    dernière carte, il ne reste qu’elle.
home-why-lie =
    Les cartes à un seul symbole rendent tous les comptes pairs : un mensonge ne rend impairs que
    ses propres symboles.
