listrow-headings = contiene los encabezados
listrow-directive = indica a un programa cómo leer el archivo
listrow-above =
    { $count ->
        [one] se ha omitido porque está antes de la lista
       *[other] se han omitido porque están antes de la lista
    }
listrow-blank =
    { $count ->
        [one] se ha omitido porque no tiene nada en la columna leída
       *[other] se han omitido porque no tienen nada en la columna leída
    }
listrow-hidden =
    { $count ->
        [one] se ha omitido porque está oculta o filtrada
       *[other] se han omitido porque están ocultas o filtradas
    }
listrow-not-asked-for = no está entre las filas pedidas
listrow-no-value =
    { $count ->
        [one] se ha omitido porque no tiene nada en la columna que elige las filas
       *[other] se han omitido porque no tienen nada en la columna que elige las filas
    }
listrow-unlisted =
    { $count ->
        [one] se ha omitido porque no lleva viñeta ni número como el resto
       *[other] se han omitido porque no llevan viñeta ni número como el resto
    }
listrow-in-the-file = se ha omitido porque ya está en el archivo
listrow-title =
    { $count ->
        [one] se ha omitido porque parece un título o subtítulo
       *[other] se han omitido porque parecen títulos o subtítulos
    }
listrow-repeated-headings =
    { $count ->
        [one] se ha omitido porque es otra fila de encabezados
       *[other] se han omitido porque son más filas de encabezados
    }
listrow-rule =
    { $count ->
        [one] se ha omitido porque solo es una raya
       *[other] se han omitido porque solo son rayas
    }
listrow-summary =
    { $count ->
        [one] se ha omitido porque es un total, una media u otra fila que no es un alumno
       *[other] se han omitido porque son totales, medias u otras filas que no son alumnos
    }
listrow-no-name =
    { $count ->
        [one] se ha omitido porque no contiene ningún nombre
       *[other] se han omitido porque no contienen ningún nombre
    }
listrow-later-section =
    { $count ->
        [one] se ha omitido porque está en una sección posterior del informe
       *[other] se han omitido porque están en una sección posterior del informe
    }
listrow-same-pupil =
    { $count ->
        [one] se ha omitido porque una fila anterior tiene el mismo nombre e identificador
       *[other] se han omitido porque hay filas anteriores con los mismos nombres e identificadores
    }

listrow-maybe-title =
    { $count ->
        [one] se ha leído como elemento, pero puede ser un título o una línea suelta
       *[other] se han leído como elementos, pero pueden ser títulos o líneas sueltas
    }
listrow-maybe-summary =
    { $count ->
        [one] se ha leído como alumno, pero quizá no sea un nombre
       *[other] se han leído como alumnos, pero quizá no sean nombres
    }
listrow-maybe-staff =
    { $count ->
        [one] se ha leído como alumno, pero puede ser un docente
       *[other] se han leído como alumnos, pero pueden ser docentes
    }
listrow-namesake =
    { $count ->
        [one] repite un nombre anterior y se ha leído como otro alumno
       *[other] repiten nombres anteriores y se han leído como otros alumnos
    }
listrow-part-of-name =
    { $count ->
        [one] solo tiene parte de un nombre
       *[other] solo tienen parte de un nombre
    }
listrow-crowded =
    { $count ->
        [one] se ha leído como un solo elemento, pero parece contener más
       *[other] cada una se ha leído como un solo elemento, pero parece contener más
    }
listrow-line-break =
    { $count ->
        [one] un salto de línea o una tabulación de este elemento se ha convertido en espacio
       *[other]
            los saltos de línea o las tabulaciones de estos elementos se han convertido en espacios
    }
listrow-marker-removed =
    { $count ->
        [one] su comienzo se ha tomado por una viñeta o numeración y se ha quitado
       *[other] el comienzo de cada una se ha tomado por una viñeta o numeración y se ha quitado
    }
listrow-marker-kept =
    { $count ->
        [one] su comienzo se ha conservado, pero puede ser una viñeta o numeración
       *[other] el comienzo de cada una se ha conservado, pero puede ser una viñeta o numeración
    }
listrow-no-marker =
    { $count ->
        [one] se ha leído como elemento, aunque no lleva número ni viñeta como las demás
       *[other] se han leído como elementos, aunque no llevan número ni viñeta como las demás
    }
