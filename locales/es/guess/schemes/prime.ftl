prime-name = tarjetas de números primos

prime-blocks =
    Un <b>primo</b> es un número natural mayor que 1 que solo es divisible entre 1 y entre sí mismo.
    Los primos son los ladrillos de la multiplicación: todo número natural mayor que 1 es primo o
    producto de primos, <i>de una única manera</i> si no se tiene en cuenta el orden. Es la
    <b>factorización única</b>. Por ejemplo:
prime-by-itself = El { $secret } es primo: un ladrillo por sí solo.
prime-pieces =
    Multiplica primero los ladrillos iguales, de modo que 2 × 2 cuente como una sola pieza, 4. Esas
    piezas son las claves, así que el { $secret } está { $where }. Ningún otro número tiene justo
    esas piezas, y al multiplicarlas se reconstruye.
prime-powers = Por qué las potencias de primos tienen su tarjeta
prime-exact-power =
    Imagina que solo hubiera una tarjeta por primo, con todos sus múltiplos. Entonces 2 y
    2<sup>2</sup> tendrían las mismas respuestas y no podrías distinguirlos. Necesitas saber
    <i>cuántas veces</i> se usa cada primo. Por eso cada potencia de un primo tiene su tarjeta, y un
    número va en la de la potencia exacta que contiene.
prime-twelve = Así, 12 = 2<sup>2</sup> × 3 está { $where }, y no en la del 2, aunque sea par.
prime-no-card = El número sin tarjeta
prime-one =
    El número 1 no tiene factores primos, así que no aparece en ninguna parte. Si tu amigo dice que
    no a todas las tarjetas, su secreto es el 1.
prime-nobody = Por qué nadie presenta este truco
prime-never-run-out = Cada primo necesita una tarjeta, y los primos no se acaban nunca.
prime-against-binary =
    { $fewer ->
       *[yes]
            Este juego necesita { cards } para llegar al { $max }; el binario, solo
            { WORDS($binary, form: "feminine") }.
        [no]
            Este juego necesita { cards } para llegar al { $max }, y con más números harían falta
            muchas más.
    }
prime-lone-cards =
    { $cards ->
        [one]
            Además, una tarjeta tiene un solo número, y preguntar «¿Es el { $key }?» no es leer la
            mente.
       *[other]
            Además, { cards } tienen un solo número, y preguntar «¿Es el { $key }?» no es leer la
            mente.
    }
prime-poor-magic = Como magia vale poco, pero muestra muy bien cómo se construyen los números.

prime-by-hand-take =
    Toma una tarjeta por cada primo o potencia de primo hasta el { $max }: { $keys }.
prime-by-hand-split =
    Deja fuera el 1. Descompón los demás números en primos y multiplica entre sí los primos iguales.
prime-by-hand-write = Escribe el número en la tarjeta de cada pieza. Debe quedar así:
prime-try-both = ¿Puede estar un número en la tarjeta del 2 y en la del 4 a la vez?
    .answer =
        No. La primera significa que el 2 se usa exactamente una vez, y la segunda, exactamente dos.
prime-try-one-card = ¿Qué números están en una sola tarjeta?
    .answer = Las propias claves: los primos y sus potencias.
prime-try-most = ¿En cuántas tarjetas está un número, como máximo? Busca el menor que lo logra.
    .answer = { CAPITAL(WORDS($key-count, form: "feminine")) }. El menor es { $sum }.
prime-slip-added = <b>Has sumado.</b> Con estas tarjetas, las claves se multiplican.
prime-slip-divide =
    <b>Ha respondido a «¿Es divisible?».</b> Debe buscar su número en la tarjeta, no calcularlo.
prime-credit =
    Las propiedades de los primos en que se basan estas tarjetas están en los <i>Elementos</i> de
    Euclides, de hacia el 300 a. C. Carl Friedrich Gauss enunció y demostró la factorización única
    en 1801. Las tarjetas siguen el viejo truco binario, de inventor desconocido.

prime-flourish =
    Nadie aguanta { cards } de una en una. Extiéndelas en la mesa o repártelas entre el público, y
    pide solo aquellas donde esté { noun.the }. Habrá { WORDS($most, form: "feminine") } como mucho.
    Si no encuentran ninguna, es { entry.the }, y tienes un milagro.

prime-pattern =
    Las claves son los primos y sus potencias, y el secreto es el producto de las claves de las
    tarjetas del <i>sí</i>. Todos los números de una tarjeta son múltiplos de su clave, pero no
    están todos los múltiplos.
prime-mistake-even =
    <b>«Todos los pares están en la tarjeta del 2».</b> Solo los que tienen exactamente un factor 2.
    Pregunta dónde está el 4.
prime-mistake-one =
    <b>«El 1 es primo».</b> Si lo fuera, podría usarse cualquier número de veces, y la factorización
    no sería única.
prime-mistake-power =
    <b>«2<sup>3</sup> es 6».</b> Escribe todos los factores antes de usar potencias.
prime-topics = Divisores, múltiplos y primos; descomposición en factores primos y potencias
prime-reason =
    { $level ->
        [starter]
            Mira una tarjeta con más de un número. ¿Qué tienen que ver todos sus números con su
            clave?
       *[core] El 4 no es primo. Explica por qué necesita su propia tarjeta.
        [extension]
            Explica por qué ninguna cantidad fija de estas tarjetas podría abarcar todos los números
            naturales.
    }
    .answer =
        { $level ->
            [starter] Todos son de la tabla de multiplicar de la clave.
           *[core]
                Sin ella, el 2 y el 4 tendrían las mismas respuestas. Hay que saber cuántas veces se
                usa cada primo.
            [extension]
                Cada primo está en su tarjeta y en ninguna más, así que cada uno necesita una nueva,
                y hay infinitos primos.
        }
