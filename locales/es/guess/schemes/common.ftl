common-example =
    { $key-count ->
        [0] Por ejemplo, { entry.the } está { $where }.
        [1] Por ejemplo, { entry.the } está { $where }.
       *[other] Por ejemplo, { entry.the } está { $where }: <b>{ $sum }</b>.
    }
common-old-trick =
    Las tablas de números para adivinar la edad o un número secreto son un viejo juego de salón, sin
    inventor conocido.
common-menu-apart = El menú no cuenta.

common-to-base = Del sistema decimal a base { $base }
common-divide = Divide entre { $base } una y otra vez hasta que no quede nada, y guarda los restos:
common-read-up = Lee los restos de abajo arriba y tendrás { $numeral }.
common-back-again = Y al revés
common-multiply-out = Multiplica cada cifra por lo que vale su posición y suma:

common-take-cards =
    { $cards ->
        [one] Toma una tarjeta. Escribe la clave en su esquina superior izquierda: { $keys }.
       *[other]
            Toma { cards }. Escribe una clave en la esquina superior izquierda de cada una:
            { $keys }.
    }
common-write-number =
    Escribe el número en la tarjeta de cada clave que hayas usado. Debe quedar así:

common-one-more-card =
    Si hicieras una tarjeta más, ¿cuál sería su clave? ¿Hasta qué número podría elegir tu amigo?
    .answer = Su clave sería { $key }. Con todas las tarjetas completas, llegarías al { $reach }.
