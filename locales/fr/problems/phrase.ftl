phrase-not-two-columns =
    il y a plus de deux colonnes, donc chaque mot est apparié à lui-même : pour des jumelles différentes, n’en gardez que deux
phrase-no-mate = « { $text } » n’a pas de jumelle à côté
phrase-fill-both = remplissez les deux colonnes de chaque ligne
