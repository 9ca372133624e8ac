binary-name = tarjetas binarias

binary-keys =
    { $cards ->
        [1] Aquí la única clave es 1. En un juego mayor, las demás saldrían duplicándola.
       *[other] Mira las claves: { $keys }. Cada una es el doble de la anterior.
    }
binary-powers =
    Estos números son las <b>potencias de dos</b>, y tienen un don especial. Todo número natural se
    puede formar sumando algunas, sin repetir ninguna, <i>de una única manera</i>.
binary-ingredients =
    Un número está impreso en una tarjeta cuando necesita su clave. Así, las respuestas de tu amigo
    te dan los ingredientes de su número, y tú solo tienes que juntarlos.
binary-to-binary = Del sistema decimal a binario
binary-take-away =
    Para hallar los ingredientes del { $secret }, resta una y otra vez la mayor clave que quepa:
binary-no-choice =
    Nunca puedes elegir. Las claves menores que otra suman uno menos que ella, así que, si te saltas
    una que cabe, las pequeñas no pueden compensarla.
binary-write =
    Ahora escribe un 1 por cada clave que has usado y un 0 por cada una que no, de mayor a menor.
    Eso es { $secret } en <b>binario</b>, o base 2. Funciona como el sistema decimal, pero cada
    posición vale el doble que la de su derecha, y no diez veces más:
binary-add-places =
    Suma las posiciones que tienen un 1. El 2 pequeño indica que el número está escrito en binario:
binary-spelt-out =
    Esa es la suma que haces en el truco. Cada sí es un 1 y cada no es un 0, así que tu amigo te ha
    dictado su secreto en binario sin saberlo. Así guardan los ordenadores los números enteros.

binary-by-hand = Forma cada número hasta el { $max } sumando claves, sin repetir ninguna.
binary-try-odd = Mira la tarjeta de clave 1. ¿Qué tienen en común sus números? ¿Por qué?
    .answer =
        Todos son impares. Las demás potencias de dos son pares, así que un impar no se puede formar
        sin el 1.
binary-try-fewer =
    ¿Podría algún truco adivinar un número del 1 al { $reach } con solo { cards } y respuestas de sí
    o no?
    .answer =
        No. Cada tarjeta duplica las formas de responder, así que solo hay 2<sup>{ $cards }</sup> =
        { $ways }. Algunos números tendrían que compartir respuestas.
binary-slip =
    <b>Has sumado un no.</b> Pon las tarjetas del <i>sí</i> en un montón aparte. Si fallas justo por
    una clave, esa tarjeta es la culpable.
binary-credit =
    Gottfried Leibniz publicó una explicación de la aritmética binaria en 1703. El truco aún da de
    comer: Giuseppe Polone lo presenta en las calles de Nápoles, con tarjetas que llegan al 60.

binary-flourish =
    { $subject ->
        [day]
            Mucha gente conoce estas tarjetas por las cajas de magia infantiles y espera que mires
            una esquina. Que nunca te vean mirar. Entrega las { WORDS($cards) } tarjetas del día,
            sin las del mes, pide que te devuelva las que <i>no</i> tienen su { noun } y resta sus
            claves de { $total }. Parecerá que trabajas con las tarjetas que no dicen nada.
       *[other]
            Mucha gente conoce estas tarjetas por las cajas de magia infantiles y espera que mires
            una esquina. Que nunca te vean mirar. Entrega todas las tarjetas, pide que te devuelva
            las que <i>no</i> tienen su { noun } y resta sus claves de { $total }. Parecerá que
            trabajas con las tarjetas que no dicen nada.
    }

binary-pattern =
    Las claves se duplican de una tarjeta a otra, y el secreto es la suma de las claves de las
    tarjetas del <i>sí</i>. En cada tarjeta, los números van en tramos tan largos como su clave, con
    huecos de igual longitud.
binary-mistake-twos =
    <b>«Las claves van de dos en dos».</b> Tras el 4 esperan el 6. Pídeles que formen el 6 con las
    claves que ya tienen y que busquen el primer número que no pueden formar.
binary-mistake-twice =
    <b>«Puedo usar una clave dos veces».</b> Cada tarjeta recibe una sola respuesta. Dos claves
    iguales se cambian por la siguiente.
binary-mistake-ten =
    <b>Leer el 10 binario como «diez».</b> Di «uno, cero» y escribe sobre las cifras el valor de
    cada posición.
binary-topics =
    Valor posicional, potencias de dos y números binarios; representación digital de los datos
binary-reason =
    { $level ->
        [starter] Mira las claves. ¿Cómo se pasa de cada clave a la siguiente?
       *[core] Todos los números de la tarjeta de clave 1 son impares. Explica por qué.
        [extension] Demuestra que dos selecciones distintas de claves nunca pueden sumar lo mismo.
    }
    .answer =
        { $level ->
            [starter] Multiplicando por dos.
           *[core]
                Las demás claves son pares, y su suma también. Un número es impar justo cuando usa
                el 1.
            [extension]
                Se toma la mayor clave que está en una selección y no en la otra. Todas las menores
                juntas suman uno menos que ella, así que la otra selección no puede alcanzarla.
        }
