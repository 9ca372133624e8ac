matchslide-invite = Tú lo decides todo. ¿Encontrarán las cartas a sus compañeras?

matchslide-stack = Te toca: ordena las cartas
matchslide-fewer-pairs = Usa solo cinco parejas.
matchslide-stack-how = Una de cada y luego sus compañeras, en el mismo orden y boca abajo:
matchslide-cut = Corta cuantas veces quieras, pero no barajes.
matchslide-spell = Después, deletrea la frase
matchslide-split = Retira la mitad de arriba. Pon al lado la otra, boca arriba.
matchslide-each-letter = Por cada letra, elige un montón. Pasa abajo la carta de arriba.
matchslide-set-aside = Tras cada palabra, aparta las dos de arriba. ¿Coinciden?
matchslide-set-aside-at-slashes = En cada /, aparta las dos de arriba. ¿Coinciden?
matchslide-hunt = ¿Qué palabras sirven?
matchslide-try-words = Prueba con otras palabras. Anota las que dejan arriba dos compañeras.
matchslide-predict = Predice una palabra larga que sirva y pruébala. A continuación, el secreto.

matchslide-mirror = Cada montón es el reflejo del otro
matchslide-top-is-left = La carta de arriba de cada montón está a la izquierda.
matchslide-move =
    { $moves ->
        [0] ¿Y la compañera de la primera carta boca abajo?
       *[other]
            { $up ->
               *[yes] Letra { $moves }: movemos el montón boca arriba
                [no] Letra { $moves }: movemos el montón boca abajo
            }
    }
matchslide-gap =
    { $gap ->
        [0] La compañera de { $card } está arriba. ¡Coinciden!
        [one] La compañera de { $card } tiene una carta encima.
       *[other] La compañera de { $card } tiene { WORDS($gap) } cartas encima.
    }
matchslide-rule = ¿Serviría también una palabra más larga?
matchslide-rule-answer = Uno menos que cualquier múltiplo del montón
matchslide-remainders = Los restos
matchslide-whole-rounds =
    Cada cinco movimientos, A vuelve arriba. Así que <b>divide</b> entre cinco: cuenta de cinco en
    cinco y mira cuántos sobran. Ese es el <b>resto</b>.
matchslide-so-many-moves = Con tres movimientos, <b>D</b> queda arriba.
matchslide-test =
    Divide las letras entre las cartas del montón. La palabra sirve si el resto es uno menos que el
    montón.
matchslide-remainder = Resto
matchslide-how-which = Suma uno al número de letras. ¿Qué números dividen exactamente el resultado?
matchslide-how-both =
    Busca el primer número que esté en las dos tablas de multiplicar y réstale uno.
matchslide-how-shortest =
    La palabra más corta que sirve tiene una letra menos que cartas el montón. Los montones bajan
    tras cada palabra.

matchslide-write = Escribe tu propia frase
matchslide-write-words =
    { $words ->
        [one] Para { WORDS($pairs) } parejas necesitas una palabra. ¡Que sea mágica!
       *[other]
            Para { WORDS($pairs) } parejas necesitas { WORDS($words) } palabras. ¡Que sean mágicas!
    }
matchslide-write-check = Compara las letras de cada palabra con el tamaño de los montones.
matchslide-write-test = Pruébala con otro equipo. Si falla, busca la palabra culpable.
