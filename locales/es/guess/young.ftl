young-what-a-key-is =
    { $subject ->
        [number] El número de arriba a la izquierda de cada tarjeta es su <b>clave</b>.
        [day] El número de arriba a la izquierda de cada tarjeta es su <b>clave</b>.
       *[other]
            Cada { noun } tiene un número. El número { noun.of-the } de arriba a la izquierda es la
            <b>clave</b> de la tarjeta.
    }
young-one-suit = Una tarjeta con un solo palo no tiene clave.
young-key = Clave { $key }
young-no-key = Sin clave

young-done-for-you = <b>Fíjate en el ejemplo.</b> Mi { noun } está { $where }.
young-then-check = Calcula cada respuesta con las claves. Luego mira las tarjetas para comprobarla.

young-ask = Enseña cada tarjeta a tu amigo. Pregunta: <i>«¿Está aquí tu { noun }?»</i>.
young-ask-shape = Si está, pregunta qué figura tiene.
young-stack =
    Empieza por la tarjeta sin agujeros. Pon encima las demás: tal cual si dice <i>sí</i> y giradas
    cabeza abajo si dice <i>no</i>.
young-look-through = Mira por el único agujero que queda. ¡Ahí está su { noun }!
young-add = Suma las claves de las tarjetas del <i>sí</i>. ¡Ya sabes el secreto!
young-multiply =
    Multiplica las claves de las tarjetas del <i>sí</i>. ¡Ya sabes el secreto! Si no hay ningún
    <i>sí</i>, es el 1.
young-look-up = Busca ese número en la lista.
young-then-month = Luego haz lo mismo con el mes.

young-example = <b>Pruébalo.</b> { CAPITAL(noun.the) } de tu amigo está { $where }.
young-example-windows = Mira cómo quedan menos huecos blancos con cada tarjeta:
young-why-keys =
    Cada número se forma con algunas claves y está solo en esas tarjetas. Por eso cada <i>sí</i> te
    da un trozo del secreto.
young-why-windows = Cada tarjeta tapa la mitad de lo que aún se ve. Al final, solo queda el secreto.
young-fib =
    ¡Hasta puedes descubrir una mentira! Cuenta cada palo en las tarjetas del <i>sí</i>. Si algunos
    salen un número impar de veces, tu amigo ha mentido en la tarjeta que tiene justo esos palos.
