listlevel-unknown = «{ $text }» no es un nivel
listlevel-names = escribe iniciación, intermedio o ampliación, o bien 1, 2 o 3
listlevel-blank =
    { $count ->
        [one] no se indica el nivel, así que se usa el habitual de la clase
       *[other] no se indican los niveles, así que se usa el habitual de la clase
    }
listlevel-sets =
    1 se lee como iniciación y 3 como ampliación: si tu grupo 1 es el más avanzado, escribe los
    nombres
listlevel-read =
    niveles: { $starter } de iniciación, { $core } de intermedio y { $extension } de ampliación
listlevel-everyone =
    todos tienen una ficha de cada nivel; con { $field }, cada uno tendría solo la suya
