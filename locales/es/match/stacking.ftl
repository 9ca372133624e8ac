stacking-title = { $title }: orden de las cartas
stacking-lead = Cómo ordenar { WORDS($pairs) } parejas de una baraja de póquer.
stacking-mates =
    Dos cartas son <b>compañeras</b> si tienen el mismo valor y el mismo color. Las picas van con
    los tréboles, y los corazones, con los diamantes. Lee cada fila de izquierda a derecha: la
    primera carta es la de arriba del paquete boca abajo.
stacking-top = La mitad de arriba
stacking-bottom = La mitad de abajo: sus compañeras, en el mismo orden
stacking-any-cards =
    Sirven otras cartas cualesquiera, siempre que las dos mitades sigan el mismo orden. Corta el
    paquete cuantas veces quieras, pero no lo barajes. Tu frase es:
stacking-whole-deck = La baraja entera
stacking-jokers =
    Quita los comodines. Ordena cada palo del as al rey, alternando los colores de los palos. Salen
    26 parejas, y hace falta una frase de 25 pasos.
stacking-rank =
    { $rank ->
        [1] A
        [11] J
        [12] Q
        [13] K
       *[other] { $rank }
    }
