worksheet-box = un recuadro para una clave y sus números
worksheet-boxes = Un recuadro bajo cada una de las claves { $keys }.
worksheet-gap = hueco

worksheet-range = Nuestras tarjetas van del 1 al { $max }.
worksheet-even-suits =
    Si no hay mentiras, cada palo está en un número par de tarjetas del <i>sí</i>.
worksheet-keys =
    { $cards ->
        [one] Su clave es <b>{ $keys }</b>.
       *[other] Sus claves son <b>{ $keys }</b>.
    }
worksheet-prime-keys = Sus claves son los primos y sus potencias: <b>{ $keys }</b>.
worksheet-rule-shapes =
    La figura dice cuántas veces se cuenta la clave de la tarjeta. Luego se suma.
worksheet-rule-add =
    { $level ->
        [starter] Suma las claves de las tarjetas del <i>sí</i> para hallar el secreto.
       *[other] Cada número es la suma de las claves de sus tarjetas.
    }
worksheet-rule-biggest =
    Para hallar las tarjetas de un número, empieza siempre por la mayor clave que quepa.
worksheet-rule-multiply =
    { $level ->
        [starter] Multiplica las claves de las tarjetas del <i>sí</i> para hallar el secreto.
       *[other]
            Cada número es el producto de las claves de sus tarjetas, con una sola clave por cada
            primo.
    }
worksheet-no-key = ninguna

worksheet-magician =
    { $level ->
        [starter] ¡Haz tú la magia! Mi { noun } está { $where }, y en ninguna más.
       *[other] { CAPITAL(noun.the) } de tu amigo está { $where }, y en ninguna más.
    }
worksheet-magician-shapes =
    { $level ->
        [starter] ¡Haz tú la magia! Mi { noun } está { $where }, y en ninguna tarjeta más.
       *[other] { CAPITAL(noun.the) } de tu amigo está { $where }, y en ninguna tarjeta más.
    }
worksheet-magician-suits =
    { $level ->
        [starter] ¡Haz tú la magia! Mi { noun } está { $where }, y en ninguna otra con clave.
       *[other] { CAPITAL(noun.the) } de tu amigo está { $where }, y en ninguna otra con clave.
    }
worksheet-what-is-it = ¿Cuál es?

worksheet-liar =
    Tu amigo miente una vez. Dice que sí a las tarjetas marcadas con { $marked }, y que no a las
    demás.
worksheet-which-lie = ¿En qué tarjeta ha mentido?
worksheet-which-secret = ¿Cuál es su { noun }?
worksheet-liar-working = Esos palos son impares. Después, { $sum }
worksheet-check-cards =
    { $level ->
        [starter]
            Mira las tarjetas de un solo palo. Rodea el palo de cada una donde esté
            { entry.the-bold }:
       *[other]
            Las tarjetas de un solo palo son de control. Rodea el palo de cada tarjeta de control
            donde deba estar { entry.the-bold }:
    }
worksheet-odd-suits =
    Un mentiroso dice que sí a las tarjetas marcadas con { $marked }. Rodea cada palo que salga un
    número impar de veces:
worksheet-check-cards-working = Los palos impares en las tarjetas con clave de { $sum }
worksheet-odd-suits-working = Hay { $counts }.

worksheet-draw-shapes =
    Dibuja la figura que tiene { entry.the-bold } en cada tarjeta, o una raya si no está:
worksheet-has-shape = { $key }: { hue }
worksheet-has-dash = { $key }: raya
worksheet-ring-keys =
    { $level ->
        [starter] Rodea las claves de las tarjetas donde está { entry.the-bold }:
       *[other] Rodea las claves de las tarjetas en las que aparece { entry.the-bold }:
    }
worksheet-write-keys = Escribe las claves de las tarjetas en las que aparece { entry.the-bold }.

worksheet-to-code =
    El código de un número tiene una cifra por tarjeta, empezando por la clave mayor: 1 si está en
    la tarjeta y 0 si no. Escribe el código del <b>{ $secret }</b>.
worksheet-to-primes =
    Descompón <b>{ $secret }</b> en factores primos, con potencias cuando puedas.
worksheet-to-binary = Escribe <b>{ $secret }</b> en binario.
worksheet-to-base = Escribe <b>{ $secret }</b> en base { $base }.
worksheet-to-large-base =
    Escribe <b>{ $secret }</b> en base { $base }, con letras para las cifras mayores que 9 (A es
    10).
worksheet-from-code = ¿Qué número tiene el código <b>{ $written }</b>?
worksheet-to-ordinary = Escribe <b>{ $written }</b> como un número normal.

worksheet-gaps =
    { $level ->
        [starter]
            ¡Se han borrado algunos números! Completa este trozo de la tarjeta de clave { $key }:
       *[other] Completa esta serie de números de la tarjeta de clave { $key }:
    }
worksheet-gaps-in-shapes =
    { $level ->
        [starter] Completa los huecos. Son { hue.plural } de la tarjeta del { $key }:
       *[other] Completa esta serie de números con { hue.plural } de la tarjeta de clave { $key }:
    }
worksheet-misprint =
    { $level ->
        [starter] Rodea el único número que no debería estar en la tarjeta de clave { $key }:
       *[other] Rodea el intruso en esta serie de números de la tarjeta de clave { $key }:
    }
worksheet-misprint-in-shapes =
    { $level ->
        [starter] Rodea el que no lleva { hue.a } en la tarjeta del { $key }:
       *[other]
            Rodea el intruso en esta serie de números con { hue.plural } de la tarjeta de
            clave { $key }:
    }
worksheet-belongs = Debe ir { $where }.

worksheet-build =
    { $level ->
        [starter]
            Haz tus tarjetas. Escribe cada número del { $from } al { $to } en todos sus recuadros.
       *[other]
            Haz las tarjetas: escribe cada número del { $from } al { $to } en todos los recuadros
            que le correspondan.
    }
worksheet-build-in-shapes =
    Haz las tarjetas: escribe cada número del { $from } al { $to } en todos los recuadros que le
    correspondan y rodéalo con su figura.
worksheet-head-the-boxes = Pon una clave a cada recuadro según la necesites.
worksheet-spare-boxes = Pueden sobrar recuadros.
worksheet-box-heading = Clave { $key }
worksheet-box-answer = Clave { $key }: <b>{ $numbers }</b>
worksheet-shape-box-answer = Clave { $key }, { hue }: <b>{ $numbers }</b>

worksheet-how-many =
    ¿Cuántas tarjetas necesitaría un juego como el nuestro para llegar al <b>{ $reach }</b>?
worksheet-how-many-binary =
    Otro juego, más sencillo, solo tiene claves que se duplican: 1, 2, 4, 8, etc. ¿Cuántas tarjetas
    necesitaría para llegar al <b>{ $reach }</b>?
worksheet-no-empty-cards = No cuentes las tarjetas vacías.
worksheet-how-many-working = Las claves son { $keys }.
worksheet-best-base =
    Se pueden hacer tarjetas de sí o no en cualquier base. En base diez, las claves irían del 1 al 9
    y seguirían con 10, 20, 30, etc. ¿Cuántas claves necesita cada una de estas bases para llegar al
    <b>{ $reach }</b>? ¿Cuál es la mejor, la que necesita menos?
worksheet-base-label = Base { $base }:
worksheet-best-label = La mejor:
worksheet-best-base-answer = <b>{ $counts }; base 2</b>
worksheet-best-base-working = Claves de cada posición: { $sums }.
