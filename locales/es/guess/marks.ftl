marks-how-to-read =
    { $look ->
       *[classic]
            Esté como esté el dorso, lee como un reloj la roseta superior izquierda y busca el
            pétalo hueco.
        [midnight]
            Esté como esté el dorso, lee como un reloj el aro de lunas superior izquierdo y busca la
            luna más gruesa.
        [party]
            Esté como esté el dorso, lee como un reloj el fuego artificial superior izquierdo y
            busca la chispa que acaba en un aro.
        [victorian]
            Esté como esté el dorso, numera las flores de arriba a la izquierda como las teclas de
            un teléfono, en cuatro filas de tres, y busca la de centro hueco.
        [plain]
            Esté como esté el dorso, numera los aros de arriba a la izquierda como las teclas de un
            teléfono, en cuatro filas de tres, y busca el que no tiene punto.
    }
marks-gives-key =
    { $code ->
       *[clock] Su hora indica la clave de la tarjeta.
        [keypad] Su lugar indica la clave de la tarjeta.
    }
marks-gives-suits =
    { $code ->
       *[clock] Su hora indica la clave y los palos de la tarjeta.
        [keypad] Su lugar indica la clave y los palos de la tarjeta.
    }
marks-second-dial = La esquina superior derecha, sin marca o marcada del mismo modo, indica la fila.
marks-month-letter = Aquí, m indica una tarjeta del mes.

marks-of-month = m{ $meaning }
marks-hour =
    { $code ->
       *[clock]
            { $hour ->
                [1] la { $hour }
               *[other] las { $hour }
            }
        [keypad] lugar { $hour }
    }
marks-described = { marks-hour }: significa { $meaning }.

marks-row-hour =
    { $code ->
       *[clock] Hora
        [keypad] Lugar
    }
marks-row-key = Clave
marks-row-left = Izq.
marks-row-plain = Nada
marks-row-right = Der. { $hour }
