plenary-matching =
    { $level ->
        [starter] Hay dos cartas en cada montón. ¿Qué palabras sirven?
       *[other] ¿Hay algún número de letras que sirva para montones de dos, tres, cuatro y cinco?
    }
    .answer =
        { $level ->
            [starter] Cualquiera con un número impar de letras.
           *[other] Sí: 59. Uno más es 60, que es múltiplo de los cuatro.
        }
