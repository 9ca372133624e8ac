phrase-not-two-columns =
    hay más de dos columnas, así que cada palabra es su propia compañera: para que sean distintas, deja solo dos
phrase-no-mate = «{ $text }» no tiene compañera al lado
phrase-fill-both = rellena las dos columnas de todas las filas
