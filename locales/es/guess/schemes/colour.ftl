colour-name =
    { $ink ->
       *[colour] tarjetas de colores en base { $base }
        [black] tarjetas de figuras en base { $base }
    }

colour-disguise =
    { $ink ->
       *[colour] Los colores y las figuras parecen adornos, pero son <b>cifras</b> disfrazadas.
        [black] Las figuras parecen adornos, pero son <b>cifras</b> disfrazadas.
    }
colour-places =
    En el sistema decimal, cada posición vale diez veces la de su derecha. En <b>base
    { $base }</b>, cada posición vale { WORDS($base) } veces la de su derecha, y las cifras van del
    0 al { $top }. Aquí tienes el { $secret }, que se escribe { $numeral }:
colour-card-for-each-place =
    Hay una tarjeta por posición, y su clave es lo que vale esa posición. La figura que rodea un
    número indica qué cifra tiene en ella. Si la cifra es 0, el número no aparece en la tarjeta. Por
    eso encontrarás el { $secret } { $where }.
colour-reads-out =
    { $ink ->
       *[colour]
            Así que tu amigo te dicta su secreto, cifra a cifra, y cree que solo está diciendo
            colores.
        [black]
            Así que tu amigo te dicta su secreto, cifra a cifra, y cree que solo está diciendo
            figuras.
    }
colour-why-so-few = ¿Por qué tan pocas tarjetas?
colour-more-answers =
    Una tarjeta sencilla admite dos respuestas, sí y no. Una tarjeta completa de este tipo admite
    { WORDS($base) }: una por figura y «no está». Cada respuesta te dice más, así que necesitas
    menos. Con tarjetas sencillas, para llegar al { $max } necesitarías
    { WORDS($binary, form: "feminine") }. Con estas, { WORDS($cards, form: "feminine") }.

colour-by-hand-take =
    { $cards ->
        [one] Toma una tarjeta, para la clave { $keys }.
       *[other] Toma { cards }, para las claves { $keys }.
    }
colour-by-hand-divide =
    { $cards ->
        [1]
            Divide entre { $base } cada número hasta el { $max }. El resto es su cifra en la tarjeta
            del 1.
       *[other]
            Divide entre { $base } cada número hasta el { $max }. El resto es su cifra en la tarjeta
            del 1, y el cociente, su cifra en la tarjeta del { $base }.
    }
colour-by-hand-write =
    Escribe el número dentro de la figura de esa cifra, o no lo pongas si la cifra es 0. Debe quedar
    así:
colour-try-missing =
    { $tiny ->
        [yes] En un juego mayor, ¿qué números faltarían en la tarjeta de clave 1? ¿Por qué?
       *[no] ¿Qué números faltan en la tarjeta de clave 1? ¿Por qué?
    }
    .answer = Los múltiplos de { $base }. No dejan resto, así que su cifra de las unidades es 0.
colour-try-more-shapes =
    Imagina que tuvieras { WORDS($base) } figuras. ¿En qué base estarías, y hasta dónde llegarías
    con tres tarjetas?
    .answer = En base { $next }, y hasta { $next }<sup>3</sup> − 1 = { $reach }.
colour-slip-muddled =
    <b>Has confundido las figuras.</b> Los primeros números de la tarjeta del 1 te las recuerdan:
    cada uno lleva la figura de su propia cifra.
colour-slip-alike =
    <b>Cuesta distinguir los colores.</b> Pregunta por la figura. Siempre da la misma cifra.
colour-credit =
    La idea de usar colores como cifras es de Fatin Sezin, que describió un juego en base 4 en
    «Number Guessing» (<i>The Australian Mathematics Teacher</i>, volumen 65, número 3, 2009). El
    diseño, los colores y las figuras de aquí son nuestros.

colour-flourish =
    { $ink ->
       *[colour]
            Con tan pocas tarjetas nadie sospecha de la aritmética, así que habla de colores:
            <i>«Quienes eligen ese suelen ser muy reservados».</i>
        [black]
            Con tan pocas tarjetas nadie sospecha de la aritmética, así que habla de figuras:
            <i>«Quienes eligen esa suelen ser muy reservados».</i>
    }
colour-biggest-first =
    Empieza por la clave mayor, cuando tienes la cabeza más despejada. Así la última tarjeta suma
    { $top } como mucho, y te queda tiempo para la charla.

colour-pattern =
    Cada clave es { WORDS($base) } veces la anterior. La figura dice cuántas veces se cuenta la
    clave, y el total es el secreto. En cada tarjeta, las figuras van en tramos tan largos como su
    clave.
colour-mistake-shapes =
    <b>Sumar las claves y olvidar las figuras.</b> Pide que escriban «cifra × clave» para cada
    tarjeta.
colour-mistake-no =
    <b>«Un “no” no dice nada».</b> Es la cifra 0, y ocupa una posición, igual que en base 10.
colour-mistake-digit =
    <b>Usar el { $base } como cifra.</b> Esa cantidad de unidades de un orden forma una del
    siguiente.
colour-topics =
    Valor posicional en base { $base } y en base 10; multiplicación; potencias; división con resto
colour-reason =
    { $level ->
        [starter] Mira la tarjeta de clave 1. ¿Qué observas en los números que faltan?
       *[core] Ningún múltiplo de { $base } está en la tarjeta de clave 1. Explica por qué.
        [extension]
            Explica por qué <i>n</i> tarjetas de este tipo nunca pueden distinguir más de
            { $base }<sup><i>n</i></sup> secretos.
    }
    .answer =
        { $level ->
            [starter] Son de la tabla del { $base }.
           *[core]
                No deja resto al dividirlo entre { $base }, así que su cifra de las unidades en base
                { $base } es 0.
            [extension]
                Cada tarjeta tiene { $base } respuestas posibles, así que hay
                { $base }<sup><i>n</i></sup> combinaciones de respuestas, y cada secreto necesita la
                suya.
        }
