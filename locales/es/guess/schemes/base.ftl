base-name = tarjetas en base { $base }

base-ordinary = En el sistema decimal, cada posición vale diez veces la de su derecha.
base-ten =
    Por eso se dice que están en <b>base 10</b>, y estas tarjetas solo le preguntan a tu amigo por
    sus cifras. Aquí tienes el { $secret }:
base-other =
    El diez no tiene nada de especial. En <b>base { $base }</b>, cada posición vale { WORDS($base) }
    veces la de su derecha, y las cifras van del 0 al { $top }.
base-letters =
    { $base ->
        [11] Cada cifra debe ser un solo signo, así que se usan letras: A es 10.
        [12] Cada cifra debe ser un solo signo, así que se usan letras: A es 10 y B es 11.
       *[other] Cada cifra debe ser un solo signo, así que se usan letras: A es 10, B es 11, etc.
    }
base-here-is = Aquí tienes el { $secret }, que se escribe { $numeral }:
base-one-question =
    Cada tarjeta hace una pregunta, como «¿La cifra de las unidades es un 1?». Su clave es esa cifra
    por lo que vale la posición. Así, el { $secret } está { $where }, y al sumar las claves se
    reconstruye posición a posición.
base-why-so-many = ¿Por qué { WORDS($top) } tarjetas por posición?
base-card-for-each-digit =
    En una posición puede haber { WORDS($base) } cifras distintas, pero a una tarjeta solo se
    responde sí o no. Por eso cada cifra tiene su tarjeta, salvo el 0, que no la necesita: si tu
    amigo dice que no a todas las tarjetas de una posición, esa cifra es 0. Salen { $base } − 1 =
    { $top } tarjetas por posición, y entre ellas nunca hay más de un sí.
base-empty-cards =
    Este juego acaba en el { $max }, así que algunas tarjetas de la posición más alta quedarían
    vacías y se omiten.
base-place-worth = Valor de la posición
base-keys-of-place = Claves de sus tarjetas
base-three-names =
    En base 3, las dos tarjetas de una posición suelen llamarse <b>A</b> (para la cifra 1) y
    <b>B</b> (para la cifra 2). Así, la tarjeta 1A tiene la clave 1; la 1B, la clave 2; la 3A, la
    clave 3, etc. Con esos nombres, el { $secret } está en { $names }.

base-by-hand-split =
    Descompón cada número hasta el { $max } en grupos completos de { $base } y lo que sobra.
base-by-hand-write =
    Escribe el número en la tarjeta de cada parte, salvo si esa parte es 0. Debe quedar así:
base-try-slip =
    Tu amigo dice que sí a la tarjeta de clave 1 y a la de clave 2. ¿Cómo sabes que se ha
    equivocado?
    .answer = Las dos preguntan por las unidades, y esa cifra no puede ser 1 y 2 a la vez.
base-try-expand = Escribe { $secret } como suma de sus cifras por los valores de sus posiciones.
    .answer = { $secret } = { $expansion }.
base-try-convert = Escribe { $secret } en base { $base }.
    .answer = { $numeral }, porque { $secret } = { $expansion }.
base-try-binary =
    Un juego binario tiene las claves 1, 2, 4, 8, etc. ¿Cuántas tarjetas necesitaría para llegar al
    { $max }? ¿Son menos que las de este juego?
    .answer =
        { $fewer ->
           *[yes]
                { CAPITAL(WORDS($binary, form: "feminine")) }, menos que las { WORDS($cards) } de
                este juego. Ninguna base necesita menos tarjetas que la binaria.
            [no]
                { CAPITAL(WORDS($binary, form: "feminine")) }, igual que este juego. Ninguna base
                necesita menos tarjetas que la binaria.
        }
base-slip =
    <b>Dos síes en una misma posición.</b> Es imposible, así que vuelve a enseñar esas dos tarjetas.
base-credit =
    Las tarjetas tradicionales son binarias. El artículo de Guglielmo Vesco <i>Guess my number! From
    binary magic to general bases</i> (arXiv:2510.01844) desarrolla el truco en todas las bases y
    cuenta las tarjetas que necesita cada una.

base-flourish =
    Las tarjetas forman familias, una por posición: { $families }. Un secreto está, como mucho, en
    una tarjeta de cada familia. Tenlas en orden y, tras un sí, enseña tú el resto de esa familia:
    <i>«No me lo digas. En esta no está, ¿verdad?»</i>. Acertarás siempre.

base-pattern =
    El secreto es la suma de las claves de las tarjetas del <i>sí</i>. Las tarjetas van en familias
    de { WORDS($top) }, una por cada posición en base { $base }, y ningún número está en dos
    tarjetas de la misma familia.
base-mistake-any-keys =
    <b>«Valen unas claves cualesquiera que den la suma».</b> Solo puede haber una clave de cada
    posición. Pide que empiecen por la mayor que quepa.
base-mistake-digit =
    <b>Usar el { $base } como cifra.</b> En base { $base }, esa cantidad de unidades de un orden
    forma una del siguiente.
base-mistake-zeros =
    <b>Saltarse los ceros.</b> Una posición sin ningún sí necesita su 0 al escribir el número.
base-topics =
    { $base ->
        [10] Valor posicional; potencias de diez; división con resto
       *[other] Valor posicional en base { $base } y en base 10; potencias; división con resto
    }
base-reason =
    { $level ->
        [starter] Mira la tarjeta de clave 1. ¿Cómo se pasa de cada número al siguiente?
       *[core]
            Ningún número está a la vez en la tarjeta de clave 1 y en la de clave 2. Explica por
            qué.
        [extension]
            Explica por qué la base <i>b</i> necesita <i>b</i> − 1 tarjetas por posición, y no
            <i>b</i>.
    }
    .answer =
        { $level ->
            [starter] Sumando { $base }.
           *[core]
                Tienen los números que dan resto 1 y los que dan resto 2 al dividirlos entre
                { $base }. Ningún número da los dos.
            [extension]
                Cada cifra de 1 a <i>b</i> − 1 necesita su propio sí. La cifra 0 no necesita
                tarjeta, porque se reconoce por un no a todas las demás.
        }
