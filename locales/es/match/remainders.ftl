remainders-rule =
    { $level ->
        [starter]
            Una palabra <b>sirve</b> si tiene una letra menos que cartas hay en un montón. También
            puedes añadirle tantas letras como cartas tiene el montón. Con montones de siete: 6, 13
            o 20 letras.
       *[other]
            Una palabra <b>sirve</b> si su número de letras es uno menos que un múltiplo del número
            de cartas de cada montón.
    }
remainders-piles-shrink =
    Con cinco parejas, cada montón empieza con cinco cartas y pierde una tras cada palabra.

remainders-moves =
    Este montón tiene arriba la A. Pasas abajo la carta de arriba <b>{ $moves }</b> veces. ¿Qué
    carta queda arriba?
remainders-count = ¿Cuántas letras tiene <b>{ $word }</b>?
remainders-divide =
    { $level ->
        [starter] Haz con ellas grupos de <b>{ $pile }</b>. ¿Cuántas sobran?
       *[other] ¿Cuál es el resto al dividir ese número entre <b>{ $pile }</b>?
    }
remainders-counts =
    Escribe los tres números de letras más bajos que sirven para montones de <b>{ $pile }</b>.
remainders-counts-above =
    Escribe los tres primeros números de letras mayores que <b>{ $above }</b> que sirven para
    montones de <b>{ $pile }</b>.
remainders-which-words = Rodea las palabras que sirven para montones de <b>{ $pile }</b>:
remainders-which-piles =
    Una línea tiene <b>{ $letters }</b> letras. Escribe todos los tamaños de montón, de dos en
    adelante, para los que sirve.
remainders-both =
    ¿Cuál es el menor número de letras que sirve para montones de <b>{ $first }</b> y también para
    montones de <b>{ $second }</b>?
remainders-shortest =
    ¿Cuántas letras tiene, como mínimo, una frase entera para <b>{ $pairs }</b> parejas?
remainders-missing =
    Esta frase es para <b>{ $pairs }</b> parejas. Completa el hueco con una palabra que sirva:
remainders-write =
    Escribe una frase tuya para { WORDS($pairs) } parejas. Necesita { WORDS($words) } palabras. Pon
    debajo de cada una su número de letras.
remainders-reason =
    { $level ->
        [starter] Hay dos cartas en cada montón. ¿Qué observas en los números que sirven?
       *[core]
            Una palabra sirve para montones de seis. Explica por qué sigue sirviendo con seis letras
            más.
        [extension]
            Explica por qué da igual cómo se repartan las letras de una palabra entre los dos
            montones.
    }
    .answer =
        { $level ->
            [starter] Son los números impares.
           *[core]
                Cada movimiento acorta en uno la distancia a la compañera, en un anillo de seis.
                Seis movimientos más dan una vuelta entera y acaban en el mismo sitio.
            [extension]
                Cada montón es el reflejo del otro, así que un movimiento en cualquiera de ellos
                sube un puesto a la compañera de la primera carta boca abajo. Solo cuenta el total
                de movimientos.
        }

remainders-division = { $count } : { $pile } da cociente { $whole } y resto { $left }.
remainders-one-less = Cada número es uno menos que un múltiplo de { $pile }.
remainders-factors = Son los divisores de { $next }.
remainders-common-multiple = Es uno menos que { $next }, su mínimo común múltiplo.
remainders-missing-answer =
    Cualquier palabra con tantas letras, pues los montones tienen entonces { $pile } cartas. La
    nuestra era { $word }.
remainders-write-answer = Un ejemplo: «{ $phrase }» Letras que puede tener cada palabra, por orden:
