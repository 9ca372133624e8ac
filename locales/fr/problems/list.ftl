list-lines =
    { $count ->
        [one] ligne { $numbers }
       *[other] lignes { $numbers }
    }
list-rows =
    { $count ->
        [one] ligne { $numbers }
       *[other] lignes { $numbers }
    }
list-added = parmi les lignes que vous avez ajoutées
list-quoted-row = { $number } (« { $text } »)
list-more = { $count } de plus

list-empty = la liste est vide
list-one-a-line = mettez un élément par ligne, et vérifiez que le fichier est enregistré
list-empty-column = la liste est vide : il n’y a rien sous « { $text } »
list-fill-in = remplissez cette colonne, ou choisissez-en une autre
list-all-hidden = la liste est vide : toutes ses lignes sont masquées ou filtrées
list-show-rows = dans le tableur, affichez les lignes voulues, puis enregistrez de nouveau
list-one-line = toute la liste tient sur une ligne, qui a été découpée en { $count } éléments
list-only-capitals = « { $text } » ne diffère d’un autre élément que par les majuscules
list-repeat = « { $text } » est en double
list-change-one = retirez ou modifiez l’un des deux, car le tour ne pourrait pas les distinguer

list-extra-field = il y a plus de champs que d’en-têtes, et « { $text } » n’en a pas
list-add-quotes =
    mettez entre guillemets droits toute valeur qui contient une virgule ou un point-virgule, ou
    ajoutez l’en-tête manquant
list-control = « { $text } » contient le caractère de contrôle U+{ $code }
list-type-again = saisissez à nouveau cet élément
list-long-entry = « { $text } » dépasse la limite de { $limit } caractères
list-shorten = raccourcissez-le, ou mettez chaque élément sur sa propre ligne
list-date = la colonne { $column } contient une date ou une heure, et non du texte
list-formatted-number =
    la colonne { $column } contient le nombre { $text }, que son format affiche autrement
list-cell-error = la colonne { $column } contient l’erreur « { $text } »
list-no-result = la colonne { $column } contient une formule sans résultat enregistré
list-as-shown =
    saisissez l’élément comme du texte, ou enregistrez la feuille en CSV pour garder ce qu’elle
    affiche
