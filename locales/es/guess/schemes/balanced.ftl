balanced-name = tarjetas de balanza
balanced-sign =
    { $digit ->
        [1] suma la clave
       *[2] réstala
    }
balanced-balance = Un paquete de { $secret } en una balanza, equilibrado con pesas: { $sum }.

balanced-weights =
    Imagina que las claves { $keys } son pesas de una balanza, y el secreto, un paquete en el
    platillo izquierdo. Una pesa a la derecha cuenta <i>a favor</i> del paquete. Una pesa junto al
    paquete cuenta <i>en contra</i>, como un <b>número negativo</b>. Aquí tienes el { $secret }:
balanced-shapes =
    Hay una tarjeta por pesa, y la figura de un número dice en qué platillo va esa pesa. Si no hace
    falta, el número no está en la tarjeta. Así, el { $secret } está { $where }.
balanced-tripling =
    Las pesas 1 y 3 lo equilibran todo hasta 4. La siguiente puede llegar a 9, porque al restarle 4
    vuelve a 5. Así, cada clave puede ser el triple de la anterior. Esta forma de escribir números
    se llama <b>ternario equilibrado</b>.
balanced-last-key = Este juego acaba antes, así que basta con que su última clave sea { $key }.
balanced-by-hand =
    Toma { cards } y escribe una clave en cada esquina superior izquierda: { $keys }. Forma con las
    claves cada número hasta el { $max }. Escríbelo en la tarjeta de cada clave que uses, con una
    figura si la sumas y con otra si la restas. Debe quedar así:
balanced-slip = <b>Has sumado en vez de restar.</b> Entonces te pasas en el doble de esa clave.
balanced-credit =
    Estas claves resuelven el problema de las cuatro pesas que lo pesan todo de 1 a 40. Fibonacci lo
    planteó en 1202, y lleva el nombre de Claude-Gaspard Bachet, que lo publicó en el siglo XVII.

balanced-flourish =
    Quien conozca las tarjetas clásicas sumará tus claves y fallará. Deja que lo intente y luego di
    la respuesta correcta.
balanced-script-mend-sum =
    Si ya has dicho una respuesta equivocada, pide la suya. Búscala tarjeta por tarjeta y detente en
    la que contestó mal.

balanced-method-digits =
    Empieza por la clave mayor. En cada tarjeta donde esté { noun.the-secret }, toma la clave:
    { $counts }.
balanced-method-digit =
    { $digit ->
        [1] súmala si es { hue.a }
       *[2] réstala si es { hue.a }
    }
balanced-young-add =
    Empieza por la clave mayor. Suma o resta cada clave, según la figura. ¡Ya sabes el secreto!
balanced-young-why-keys =
    Cada número se forma sumando unas claves y restando otras. Sus figuras te dicen cuáles.
balanced-home-why-add =
    Las claves son como las pesas de una balanza. Cada número se forma sumando unas y restando
    otras, y sus figuras dicen cuáles.

balanced-slide-weights = Las claves son pesas de una balanza
balanced-slide-pans = Una pesa junto al paquete se resta.
balanced-slide-add-keys = En estas dice que sí. Suma o resta cada clave.
balanced-slide-biggest-key =
    Empieza por la clave mayor. Úsala solo si las menores juntas no bastan. Si te pasas, lo que
    falta es negativo: resta una clave.
balanced-table-take-away = Usa
balanced-slide-notation =
    { $kind ->
        [keys] De números a claves, y al revés
       *[other] Escribir números con signos
    }
balanced-slide-written =
    { $kind ->
        [keys] Sus claves
       *[other] Sus signos
    }
balanced-slide-to-base = Haz una columna por clave.
balanced-slide-from-columns = Pon cada signo bajo su clave, empezando por la mayor, y calcula.
balanced-slide-build-split = Forma cada número del 1 al { $last } sumando y restando claves.
balanced-slide-build-write-shapes =
    Escríbelo en la tarjeta de cada clave, con la figura de sumar o la de restar.

balanced-pattern =
    Una figura indica que la clave se suma, y la otra, que se resta. El total es el secreto. Las
    claves crecen más que al duplicar, porque las pequeñas también pueden restar.
balanced-lesson-aim-most =
    { $level ->
        [starter] La mayoría sabe formar un número sumando unas claves y restando otras.
       *[core]
            La mayoría sabe sumar y restar pasando por el cero para formar cualquier número con las
            claves.
        [extension] La mayoría sabe escribir positivos y negativos en ternario equilibrado.
    }
balanced-lesson-biggest-key =
    «Quiero pesar { $secret }. ¿Bastan las pesas menores o necesito esta? ¿Me he pasado? ¿Por
    cuánto?».
balanced-lesson-apparatus =
    Usa una balanza de verdad con torres de cubos, o da cada salto en una recta numérica con
    negativos.
balanced-lesson-double-range =
    ¿Qué números negativos se forman con las claves? (El opuesto de cada uno de las tarjetas: se
    cambian todos los signos).
balanced-lesson-invent-keys =
    ¿Podrían otras cuatro pesas superar a 1, 3, 9 y 27? (No. Cada una tiene tres sitios, lo que da
    81 formas: 40 positivas, 40 negativas y el cero).
balanced-mistake =
    <b>«No se puede usar una clave mayor que el número».</b> Sí se puede, y luego se retrocede: 2 es
    3 − 1.
balanced-second-mistake =
    <b>«−4 es mayor que −1».</b> Muestra ambos en la recta numérica. −4 significa que nos hemos
    pasado en 4.
balanced-topics = Números negativos; sumar y restar pasando por el cero; potencias de 3; equilibrio
balanced-plenary-reach = ¿Cómo podría el truco llegar más lejos?
balanced-plenary-reach-any =
    Para superar la suma de las claves hace falta otra, que puede ser el doble de esa suma más uno.
balanced-plenary-million = ¿Cuántas pesas hacen falta para equilibrar cualquier peso hasta mil?
    .answer = Siete: 1, 3, 9, 27, 81, 243 y 729. Juntas suman { GROUPED(1093) }.

balanced-worksheet-rule-add =
    La figura de un número dice si la clave de la tarjeta se suma o se resta.
balanced-worksheet-rule-biggest = Usa una clave solo si las menores juntas no bastan.
balanced-worksheet-to-base =
    Escribe <b>{ $secret }</b> con un signo por clave, de mayor a menor: + si se suma, − si se resta
    y 0 si no se usa.
balanced-worksheet-to-ordinary = ¿Qué número tiene los signos <b>{ $written }</b>?
balanced-puzzle-weights =
    En el platillo izquierdo hay un paquete de <b>{ $secret }</b> g. Tus pesas son de { $keys } g.
    ¿Dónde van para equilibrarlo?
    .answer =
        <b>{ $terms }</b>{"\u2003"}A la derecha: { $added }. { $count ->
            [0] Ninguna junto al paquete.
           *[other] Junto al paquete: { $taken }.
        }
balanced-puzzle-negative = Forma <b>−{ $secret }</b> con las claves, sin repetir ninguna.
    .answer = <b>{ $opposite }</b>{"\u2003"}Cambia todos los signos de { $terms }.
balanced-puzzle-heaviest =
    Tienes <b>{ $count }</b> pesas: 1, 3, 9, etc., cada una el triple de la anterior. ¿Cuál es el
    mayor peso que equilibran?
    .answer = <b>{ $reach }</b>{"\u2003"}Súmalas todas.
balanced-reason =
    { $level ->
        [starter] No hay clave 2. ¿Cómo forman el 2 las tarjetas?
       *[core] Las claves 1 y 3 llegan al 4. Explica por qué la siguiente puede ser 9, pero no 10.
        [extension]
            Explica por qué <i>n</i> pesas nunca equilibran más de (3<sup><i>n</i></sup> − 1) : 2
            pesos distintos.
    }
    .answer =
        { $level ->
            [starter] Sumando el 3 y restando el 1.
           *[core] Toca formar el 5, y como mucho se puede restar 4. 9 − 4 es 5, pero 10 − 4 es 6.
            [extension]
                Cada una tiene tres sitios, así que hay 3<sup><i>n</i></sup> formas. Una da cero, y
                las demás se emparejan en positivas y negativas.
        }
