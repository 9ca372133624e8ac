window-name = tarjetas de ventanas

window-grid =
    La tarjeta del fondo es una cuadrícula de { $cells } casillas. Están numeradas del 0 al
    { $last } en el orden de lectura, con una estrella donde el número no entra en el juego.
window-keys =
    Cada una de las demás tiene una clave: { $keys }. Todo número es suma de estas claves de una
    única manera, y así es como se escribe en <b>binario</b>. Aquí tienes el { $secret }, con un 1
    bajo cada clave que necesita:
window-stays-in-view =
    Cada tarjeta lleva la lista de los números que necesitan su clave, y sus ventanas caen sobre
    esos mismos números. Así, cuando tu amigo dice que sí y la pones derecha, su número sigue a la
    vista.
window-turning = Por qué funciona girar una tarjeta
window-half-turn =
    Media vuelta intercambia la primera casilla con la última, la segunda con la penúltima, etc.
    Cambia cada número por { $last } menos ese número. Como { $last } es la suma de todas las
    claves, esos dos números usan justo las claves contrarias. Por eso una tarjeta girada muestra
    justo los números que antes tapaba: los que <i>no</i> están en su lista.
window-hides-half =
    Derecha o girada, cada tarjeta deja ver el secreto y tapa la mitad de lo que quedaba:
window-one-survives = Solo sobrevive una casilla. Las tarjetas han sumado por ti.

window-by-hand-three =
    Recorta tres tarjetas iguales. En el centro de una, dibuja una cuadrícula de dos filas y dos
    columnas. Pon una estrella y el 1 en la fila de arriba, y el 2 y el 3 debajo.
window-by-hand-two-windows =
    Pon encima la segunda tarjeta y corta una ventana sobre la columna derecha. En la tercera, corta
    una ventana sobre la fila de abajo.
window-by-hand-two =
    Recorta dos tarjetas iguales. En el centro de una, dibuja dos casillas juntas. Pon una estrella
    en la izquierda y el 1 en la derecha.
window-by-hand-one-window =
    Pon encima la segunda tarjeta y corta una ventana sobre la casilla derecha.
window-by-hand-list = Escribe sobre cada ventana los números que deja ver:
window-try-order = ¿Importa el orden en que apilas las tarjetas con ventanas?
    .answer =
        No. Una casilla solo se ve si todas las tarjetas tienen ahí un hueco, esté encima la que
        esté.
window-try-all-no = ¿Qué se ve si tu amigo dice que no a todas las tarjetas?
    .answer = La estrella de la esquina superior izquierda. Representa el 0, que no necesita claves.
window-try-turn-all =
    El montón muestra el { $secret }. Giras todas las tarjetas con ventanas, pero no la del fondo.
    ¿Qué casilla se ve ahora?
    .answer = La opuesta, la número { $last } − { $secret } = { $partner }.
window-slip-flipped =
    <b>Una tarjeta ha quedado boca abajo.</b> Tenlas siempre boca arriba y gíralas sobre la mesa.
window-slip-crooked =
    <b>El montón está torcido.</b> Golpea dos de sus bordes contra la mesa para cuadrarlo.
window-credit =
    Hace mucho que se venden tarjetas con ventanas como pasatiempo. La misma idea, apilar tarjetas y
    buscar el agujero que las atraviesa todas, servía para buscar en los índices de las bibliotecas
    antes de la informática.

window-flourish =
    No hay nada que calcular, así que pon todo el cuidado en ocultar el giro. Recoge las tarjetas
    del <i>sí</i> por el extremo cercano y las del <i>no</i> por el lejano, y deja que la muñeca
    haga el resto al soltarlas en el montón. Lleva en el bolsillo la tarjeta sin ventanas y
    deslízala debajo en el último momento:
    .said = «Hice una predicción antes de conocerte. Está un poco llena, así que déjame afinarla».

window-pattern =
    Las ventanas de cada tarjeta muestran justo los números de su lista y, al girarla, todos los
    demás. Cada tarjeta reduce a la mitad lo que se ve. Las claves se duplican, y las de las
    tarjetas del <i>sí</i> suman el secreto.
window-mistake-flip =
    <b>Poner una tarjeta boca abajo.</b> Eso es una simetría axial. El truco necesita un giro de
    media vuelta, boca arriba.
window-mistake-order = <b>«El orden del montón importa».</b> Deja que lo comprueben.
window-topics = Mitades y potencias de dos; sistema binario; giros; intersección de conjuntos
window-reason =
    { $level ->
        [starter]
            Pon una tarjeta con ventanas sobre la que no tiene. ¿Qué fracción de las casillas ves?
       *[core] Explica por qué solo queda una casilla a la vista al apilar todas las tarjetas.
        [extension]
            Explica por qué, con media vuelta, una tarjeta muestra justo los números que antes
            tapaba.
    }
    .answer =
        { $level ->
            [starter] La mitad.
           *[core]
                Cada tarjeta tapa la mitad de las casillas que aún se ven, y al reducir { $cells } a
                la mitad una vez por tarjeta queda 1.
            [extension]
                Cambia <i>n</i> por { $last } − <i>n</i>, que tiene intercambiados cada 0 y cada 1,
                incluida la cifra por la que pregunta la tarjeta.
        }
