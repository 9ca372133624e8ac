plenary-reach = ¿Cómo haríamos que el truco llegara al { $next }?
plenary-reach-known =
    { $new ->
       *[yes] Hace falta otra tarjeta: el { $next } va { $where }.
        [no] No hace falta otra tarjeta: el { $next } va { $where }.
    }
plenary-reach-any =
    Se descompone el { $next } en claves, con una tarjeta nueva si hace falta, y se escribe en cada
    una.
plenary-reach-window =
    { $full ->
       *[yes]
            En la cuadrícula no hay casilla para el { $next }. Hay que duplicarla, añadir una
            tarjeta y cortar de nuevo todas las ventanas.
        [no]
            Se escribe el { $next } en su casilla de la tarjeta sin ventanas y se añade a la lista
            de cada tarjeta que lo deja ver.
    }
plenary-reach-lie =
    { $needs ->
       *[nothing]
            Se escribe el { $next } en las tarjetas de sus claves y en la de control de cada palo
            que quede impar.
        [card]
            No basta una tarjeta con la clave { $next }. Necesita una combinación de dos o más palos
            que no tenga ninguna otra, y el { $next } debe ir también en las tarjetas de control de
            esos palos.
        [suit]
            No basta una tarjeta con la clave { $next }, porque ya usamos todas las combinaciones de
            palos. Necesita un palo nuevo junto a uno antiguo, y el { $next } debe ir en las
            tarjetas de control de ambos: el palo nuevo también necesita la suya.
    }

plenary-tonight = ¿A quién le harás el truco esta noche? ¿Qué harás primero?
    .answer = ¡Pedirle que piense en { noun.a } y que guarde el secreto!
plenary-million = ¿Cuántas preguntas de sí o no bastan para hallar cualquier número hasta un millón?
    .answer =
        Veinte. Cada una reduce a la mitad lo que queda, y 2<sup>20</sup> = { GROUPED(1048576) }.
plenary-fibonacci = ¿Cuántas tarjetas como las nuestras harían falta para hallar cualquier número hasta mil?
    .answer = Quince. Las claves siguen con 34, 55, 89, 144, 233, 377, 610 y 987.
plenary-shapes =
    ¿Cuántas tarjetas como las nuestras harían falta para hallar cualquier número hasta un millón?
    .answer =
        { CAPITAL(WORDS($needed)) }. Cada una tiene { WORDS($base) } respuestas posibles, y
        { $base }<sup>{ $needed }</sup> − 1 = { GROUPED($reach) }.
plenary-primes =
    ¿Serían prácticas unas tarjetas como las nuestras para hallar cualquier número hasta un millón?
    .answer =
        No. Cada primo necesita su propia tarjeta. Bastarían veinte con claves que se duplican.
plenary-two-lies = Nuestras tarjetas descubren una mentira. ¿Qué pasa si alguien dice dos?
    .answer =
        Algún palo sigue siendo impar, pero los impares señalan una tarjeta inocente, o ninguna.
