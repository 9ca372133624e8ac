hamming-name = tarjetas que detectan mentiras

hamming-key-cards =
    Aquí hay dos tipos de tarjetas. Las de dos o más palos son <b>tarjetas con clave</b>, y hacen el
    truco binario de siempre. Sus claves se duplican a partir de 1, todo número es suma de claves de
    una única manera y está impreso en las tarjetas de esa suma. Así, el { $secret } está
    { $where }.
hamming-check-cards =
    Las { cards } de un solo palo son <b>tarjetas de control</b>. Su misión es que todos los palos
    salgan pares. Cuenta un palo en las tarjetas con clave donde está un número. Si sale impar, el
    número va también en la tarjeta de control de ese palo, y así queda par:
hamming-suit = Palo
hamming-on-key-cards = En las tarjetas con clave que tienen el { $secret }
hamming-on-check-card = ¿Está el { $secret } en la de control?
hamming-gives-away = Cómo se delata una mentira
hamming-odd-suits =
    Si tu amigo es sincero, todos los palos del montón del <i>sí</i> salen pares. Una mentira pone
    en ese montón una tarjeta de más o de menos. En ambos casos, los palos de esa tarjeta pasan a
    ser impares y los demás siguen pares. No hay dos tarjetas con los mismos palos, así que los
    impares señalan cuál es.
hamming-code =
    Esto es un <b>código corrector de errores</b>. Dos secretos cualesquiera se diferencian al menos
    en tres tarjetas, así que, tras una mentira, las respuestas siguen más cerca del verdadero
    secreto que de ningún otro. Las memorias informáticas y las sondas espaciales usan códigos así
    para reparar los mensajes que llegan dañados.

hamming-by-hand-take = Toma { cards } y dibuja en ellas los palos que indica la tabla.
hamming-by-hand-keys =
    { $key-count ->
        [one] Pon la clave { $keys } a la tarjeta de dos palos.
       *[other] Pon las claves { $keys }, por orden, a las tarjetas de dos palos.
    }
hamming-by-hand-write =
    Forma cada número hasta el { $max } sumando claves y escríbelo en la tarjeta de cada clave que
    hayas usado.
hamming-by-hand-check =
    Cuenta los palos de las tarjetas de cada número. Añádelo a la tarjeta de control de cada palo
    que salga impar. Debe quedar así:
hamming-try-one-suit =
    En el montón del <i>sí</i>, ♠ sale impar y los demás palos, pares. ¿Qué ha pasado? ¿Cambia tu
    suma?
    .answer =
        Ha mentido en la tarjeta de control marcada con ♠. No tiene clave, así que la suma es la
        misma.
hamming-try-two-lies = ¿Qué pasa si tu amigo miente dos veces?
    .answer =
        Algún palo sigue siendo impar, pero los impares señalan una tarjeta inocente, o ninguna. No
        puedes fiarte del resultado.
hamming-try-how-many = ¿Cuántas tarjetas se pueden distinguir con tres palos? ¿Y con cuatro?
    .answer =
        Cada palo está o no está, y cada tarjeta necesita al menos uno. Por tanto, 2<sup>3</sup> − 1
        = 7 y 2<sup>4</sup> − 1 = 15.
hamming-slip-check =
    <b>Has sumado una tarjeta de control.</b> Una tarjeta de un solo palo no tiene clave, haya lo
    que haya en su esquina.
hamming-slip-two =
    <b>Ha mentido y además se ha equivocado.</b> Son dos respuestas falsas, y las tarjetas solo
    corrigen una.
hamming-credit =
    Richard Hamming inventó este código en los Laboratorios Bell, harto de una máquina que detectaba
    sus errores pero no sabía corregirlos. Lo publicó en 1950. Adivinar el número de alguien que
    puede mentir se conoce como juego de Rényi-Ulam, por Alfréd Rényi y Stanisław Ulam.

hamming-fingers =
    No hace falta contar al final. Asigna un dedo a cada palo y empieza con todos estirados. A cada
    sí, dobla o estira el dedo de cada palo de esa tarjeta. Al acabar, los dedos doblados son los
    palos de la mentira.
hamming-climax = Tienes dos clímax. Primero, saca la tarjeta culpable:
    .said =
        «Tienes cara de buena persona. Pero te ha temblado la voz, solo un poco, en <b>esta</b>».
hamming-name-it =
    Luego di { noun.the }. Si no queda ningún dedo doblado, di: <i>«No has sido capaz de mentirme,
    ¿verdad?»</i>

hamming-pattern =
    Si no hay mentiras, cada palo aparece un número par de veces en las tarjetas del <i>sí</i>. Una
    mentira vuelve impares justo los palos de esa tarjeta. Las tarjetas con dos o más palos tienen
    claves que se duplican, y su suma es el secreto.
hamming-mistake-check =
    <b>Sumar el primer número de una tarjeta de control.</b> Las de un solo palo no tienen clave.
hamming-mistake-zero = <b>«El cero es impar».</b> Un palo que no aparece ninguna vez sale par.
hamming-mistake-pile =
    <b>«La mentira tiene que estar en el montón del <i>sí</i>».</b> Otras tantas veces es un falso
    no.
hamming-topics =
    Números pares e impares; sistema binario; control de paridad y corrección de errores en
    informática
hamming-reason =
    { $level ->
        [starter]
            Elige un número y busca todas sus tarjetas. Cuenta cada palo en ellas. ¿Qué observas?
       *[core] Explica por qué no puede haber dos tarjetas con los mismos palos.
        [extension]
            Explica por qué, para corregir una mentira, dos secretos cualesquiera deben
            diferenciarse al menos en tres tarjetas.
    }
    .answer =
        { $level ->
            [starter] Cada palo sale un número par de veces (o ninguna).
           *[core]
                Mentir en una o en otra volvería impares los mismos palos, y no sabríamos cuál fue.
            [extension]
                Si se diferenciaran en dos o menos, habría unas respuestas a una mentira, como
                mucho, de ambos, y no podríamos elegir.
        }
