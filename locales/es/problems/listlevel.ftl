listlevel-unknown = «{ $text }» no es un nivel
listlevel-unknown-size = «{ $text }» no es un tamaño de texto
listlevel-sizes =
    escribe un tamaño de { $least } a { $most }, o «grande»; deja la celda vacía para el tamaño
    habitual
listlevel-large = grande, letra grande, ampliada, letra ampliada, macrotipo, sí, si
listlevel-usual = habitual, normal, estándar, estandar, no
listlevel-names = escribe iniciación, intermedio o ampliación, o bien 1, 2 o 3
listlevel-blank =
    { $count ->
        [one] no se indica el nivel, así que se usa el habitual de la clase
       *[other] no se indican los niveles, así que se usa el habitual de la clase
    }
listlevel-which-way = «{ $text }» admite dos lecturas, porque el encabezado no dice si 1 es el nivel más alto o el más bajo
listlevel-one-is-top = si 1 es tu grupo más avanzado, usa { $change }
listlevel-three-is-top = si 1 es el nivel más fácil, usa { $change }
listlevel-read =
    niveles: { $starter } de iniciación, { $core } de intermedio y { $extension } de ampliación
listlevel-everyone =
    todos tienen una ficha de cada nivel; con { $field }, cada uno tendría solo la suya
