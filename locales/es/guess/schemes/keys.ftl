keys-name = tarjetas de claves propias

keys-traditional =
    Las tarjetas tradicionales tienen las claves 1, 2, 4, 8, etc., y quien sabe binario las
    reconoce.
keys-doubling =
    { $cards ->
        [one] Este juego tiene la clave { $keys }, igual que ellas, aunque servirían otras.
       *[other] Este juego tiene las claves { $keys }, igual que ellas, aunque servirían otras.
    }
keys-chosen = Este juego tiene las claves { $keys }, elegidas por quien lo creó.
keys-greedy =
    Para poner un número en las tarjetas, sé voraz: resta una y otra vez la mayor clave que quepa y
    que aún no hayas usado. Así se hace con el { $secret }:
keys-other-ways =
    Por eso el { $secret } está impreso { $where }. Puede haber otras maneras de formarlo con las
    claves, pero no importa: sea cual sea la que usen las tarjetas, las claves suman ese número.
keys-which = ¿Qué claves sirven?
keys-test =
    La primera clave debe ser 1, y ninguna puede superar en más de uno la suma de las anteriores. Un
    salto mayor dejaría un número al que no llegan las claves pequeñas y del que se pasa la nueva.
    Estas claves superan la prueba:
keys-total-before = Suma de las anteriores
keys-biggest-allowed = Máximo permitido
keys-back-to-binary = Si eliges siempre el máximo permitido, vuelven a salir las claves binarias.

keys-by-hand =
    Forma con las claves cada número hasta el { $max }, tomando siempre la mayor clave sin usar que
    quepa.
keys-try-gap = ¿Funcionaría un juego con las claves 1, 2 y 5?
    .answer = No. Las dos primeras solo suman 3, así que no se puede formar el 4.
keys-try-next =
    ¿Cuál es la mayor clave que podrías añadir a este juego? ¿Hasta qué número podría elegir tu
    amigo?
    .answer =
        Las claves suman { $total }, así que la siguiente puede ser { $key }. Llegarías al
        { $reach }.
keys-slip =
    <b>La costumbre.</b> Si conoces las tarjetas binarias, lee bien estas claves y no las des por
    sabidas.
keys-credit =
    La prueba para saber si unas claves sirven se llama criterio de Brown, por J. L. Brown, que lo
    publicó en 1961.

keys-flourish-doubling =
    Estas claves son las potencias de dos, y las reconocerá quien sepa el truco. Que nunca te vean
    mirar una esquina.
keys-flourish =
    Estas tarjetas son para el espectador que conoce el truco binario. Buscará claves que se
    dupliquen, así que enséñale primero una tarjeta cuya clave rompa ese patrón y deja que se rinda.
keys-at-most =
    { $key-count ->
        [one] Nunca tendrás que sumar más de una clave.
       *[other] Nunca tendrás que sumar más de { WORDS($key-count) } claves.
    }

keys-pattern =
    El secreto es la suma de las claves de las tarjetas del <i>sí</i>. Cada número se forma tomando
    la mayor clave que cabe y luego la mayor que cabe en lo que queda.
keys-mistake-any-keys =
    <b>«Valen unas claves cualesquiera que den la suma».</b> Un número puede formarse de varias
    maneras. Las tarjetas solo usan la que empieza por la clave mayor.
keys-mistake-rule = <b>«Las claves deben seguir una regla».</b> Basta con que no dejen huecos.
keys-topics = Descomposición de números; sucesiones; algoritmos voraces, como al dar el cambio
keys-reason =
    { $level ->
        [starter] ¿Por qué una de las claves tiene que ser 1?
       *[core] Explica por qué no funcionaría un juego con las claves 1, 2 y 5.
        [extension]
            Unas claves forman todos los números hasta su suma, <i>T</i>. Demuestra que una clave
            nueva menor o igual que <i>T</i> + 1 no deja huecos.
    }
    .answer =
        { $level ->
            [starter] No hay otra manera de formar el número 1.
           *[core] Las dos primeras solo suman 3, y 5 se pasa, así que no se puede formar el 4.
            [extension]
                Con una clave nueva <i>k</i> se forman también los números de <i>k</i> a <i>k</i> +
                <i>T</i>, que enlazan con los de 1 a <i>T</i> siempre que <i>k</i> ≤ <i>T</i> + 1.
        }
