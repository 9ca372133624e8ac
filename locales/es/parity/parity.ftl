parity-name = La pieza volteada
parity-lead = Voltean una pieza mientras no miras, y la encuentras de un vistazo.
parity-effect =
    Un espectador forma un cuadrado de piezas, claras u oscuras a su gusto. Añades algunas, para
    hacerlo más difícil. Mientras estás de espaldas voltea una, y tú la señalas sin dudar.
parity-invite = Voltea una pieza en secreto. ¿La encontrará el mago?
parity-rule =
    Se deja un número par de piezas oscuras en cada fila y cada columna. El cero es par. Al voltear
    una, quedan impares una fila y una columna.
parity-why =
    Voltear una pieza cambia en uno el número de piezas oscuras de su fila y de su columna. Esas dos
    líneas quedan impares, y solo se cruzan en una pieza.
parity-credit = El truco se conoce por CS Unplugged, de Tim Bell, Ian Witten y Mike Fellows.

parity-step-lay = Pide que coloque { $side } filas de { $side } piezas, por la cara que quiera.
parity-step-rows =
    Añade una pieza al final de cada fila: oscura si la fila tiene un número impar de oscuras, y
    clara si no.
parity-step-columns =
    Añade igual una pieza bajo cada columna, también la nueva. Ahora cada línea tiene un número par
    de oscuras.
parity-step-turn = No mires mientras voltea una sola pieza, la que quiera.
parity-step-find =
    Busca la fila y la columna con un número impar de oscuras. Su pieza está donde se cruzan.
parity-figure-laid = Su cuadrado
parity-figure-added = Con tus piezas
parity-figure-turned = Tras voltear una
parity-figure-rows = Filas de piezas, con 1 para oscura y 0 para clara: { $rows }
parity-about-tiles = Piezas de dos caras
parity-about-folded = Dobla cada pieza por los trazos y pégala
parity-home = Usa { $tiles } monedas: cara es oscura. O sombrea un lado de unos cuadrados de papel.

parity-patter-open = «Colócalas como quieras. Cuanto más revueltas, mejor».
parity-patter-add =
    Añade tus piezas con soltura, como al azar. Cuenta las oscuras de dos en dos y mira si sobra
    una.
parity-patter-harder = «Así es muy fácil de recordar. Voy a hacerlo más grande».
parity-patter-end = «Voltea solo una y déjala recta. La pieza que se toca guarda el calor… Es esta».
parity-again =
    Antes, vuelve a voltear su pieza, para que todas las líneas sean pares. Ya puedes repetirlo.
parity-mishap-corner =
    Si la pieza de la esquina cuadra con su columna pero no con su fila, has contado mal. Revisa
    cada línea antes de darte la vuelta.
parity-mishap-two =
    Si hay dos filas o dos columnas impares, ha volteado más de una pieza. Díselo y pide que las
    deje como estaban.
parity-mishap-none =
    Si todas las líneas son pares, seguramente no ha volteado nada. Dilo: sorprende igual.

parity-aim-most = La mayoría sabe dejar pares todas las líneas y encontrar una pieza volteada.
parity-aim-some =
    Algunos saben explicar qué errores se localizan, cuáles solo se detectan y cuáles se escapan.
parity-perform =
    Fija las piezas grandes a la pizarra con imanes o masilla. Que los alumnos formen el cuadrado.
    Haz el truco dos veces, y entre ambas deja la pieza como estaba.
parity-hunt =
    Cada pareja recorta, dobla y pega 16 piezas pequeñas. Cuentan las oscuras de cada línea en los
    cuadrados de la diapositiva.
parity-found =
    Cada fila y cada columna tiene un número par de piezas oscuras, hasta que se voltea una.
parity-explain =
    Completa un cuadrado con la clase y busca una pieza volteada. Se hacen el truco por parejas,
    partiendo de 3 filas de 3.
parity-deepen =
    Escribe 1 para oscura y 0 para clara. Las piezas añadidas son bits de paridad, con los que un
    ordenador comprueba lo que recibe.
parity-build = Por parejas, voltean dos, tres y cuatro piezas e intentan engañar al mago.
parity-further =
    Pregunta cuántos bits extra bastarían para localizar un error. Las tarjetas de Hamming, que
    descubren una mentira, son la sesión siguiente.
parity-mistake = Creen que el cero no es par, o que las piezas añadidas no se pueden voltear.
parity-support = Empieza con una sola fila. Empareja sus piezas oscuras y mira si sobra una.
parity-challenge = Demuestra que la pieza de la esquina siempre cuadra con su fila y con su columna.
parity-topics = Pares e impares, recuento de casos y detección de errores en los datos.
parity-plenary = ¿Funciona el truco si voltean la pieza que añadiste en la esquina?
    .answer = Sí. La última fila y la última columna quedan impares, y se cruzan en la esquina.
parity-reason =
    { $level ->
        [extension]
            Explica por qué dos piezas volteadas siempre se detectan, pero nunca se localizan.
       *[other] ¿Cómo sabe el mago qué pieza se ha volteado?
    }
    .answer =
        { $level ->
            [extension]
                Dos piezas difieren en la fila o en la columna, así que hay al menos dos líneas
                impares. Otras dos piezas dejarían impares las mismas líneas.
           *[other]
                Todas las líneas eran pares. Solo quedan impares su fila y su columna, que se cruzan
                en esa pieza.
        }

parity-slide-hunt = ¿Qué tienen en común?
parity-slide-hunt-text =
    El mago ha completado cada cuadrado. Cuenta las piezas oscuras de cada fila y cada columna.
parity-slide-even = Todas las líneas, pares
parity-slide-even-text =
    Un número par forma parejas sin que sobre nada: 0, 2, 4, 6. ¿Qué piezas añadimos?
parity-slide-find = ¿Qué pieza se ha volteado?
parity-slide-bits = Así halla errores un ordenador
parity-slide-bits-text =
    Un ordenador envía 1 para oscura y 0 para clara. Añade un <b>bit de paridad</b> para que el
    número de unos sea par. Si llega un número impar de unos, algo ha fallado.
parity-slide-cost =
    Un cuadrado necesita una pieza más por fila, una por columna y una en la esquina.
parity-slide-turns = Más de una pieza
parity-slide-turns-text =
    Voltea dos piezas, luego tres y luego cuatro. ¿Lo nota el mago? ¿Las encuentra?
parity-turned = Volteadas
parity-ways = Formas
parity-shows = Lo que ve el mago
parity-shows-one = Siempre la encuentra
parity-shows-two = Lo nota, pero no las localiza
parity-shows-three = Lo nota, pero { $count } parecen una sola pieza
parity-shows-four = { $count } no se notan: esquinas de un rectángulo
parity-slide-hamming =
    Richard Hamming ideó algo más económico: 3 bits extra localizan un error entre 7. Hasta
    descubren una mentira.

parity-ask-row = El número de piezas oscuras debe ser par. ¿La última será oscura o clara?
parity-dark = Oscura
parity-light = Clara
parity-ask-complete =
    Sombrea piezas de borde discontinuo para que cada fila y cada columna tenga un número par de
    oscuras.
parity-ask-find = Todas las líneas eran pares y se volteó una pieza. Rodéala.
parity-found-at = Fila { $row }, columna { $column }
parity-ask-bit = Añade un bit de paridad para que el número de unos sea par: { $bits }
parity-ask-cost =
    Un espectador coloca { $count } filas de { $count } piezas. ¿Cuántas añade el mago?
parity-ask-hide =
    Todas las líneas eran pares y se voltearon tres piezas. Rodea otra que voltear para que no se
    note nada.
parity-ask-rectangles =
    Un cuadrado completo tiene { $count } filas de { $count } piezas. ¿De cuántas formas se pueden
    voltear cuatro sin que se note?

parity-play-lay = Pulsa piezas para formar el dibujo que quieras.
parity-play-ready = Listo
parity-play-turn = He añadido algunas y no estoy mirando. Voltea una pieza.
parity-play-found = Has volteado la de la fila { $number }, columna { $other }.
parity-play-add = Pulsa las piezas redondas hasta que cada línea tenga un número par de oscuras.
parity-play-odd = Líneas aún impares: { $number }
parity-play-find = Se ha volteado una pieza. Púlsala.
parity-play-right = Muy bien: esa es.
parity-play-wrong =
    Era la de la fila { $number }, columna { $other }, donde se cruzan las líneas impares.
parity-play-dark = Fila { $number }, columna { $other }: oscura
parity-play-light = Fila { $number }, columna { $other }: clara
