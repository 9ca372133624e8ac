modular-name = tarjetas de restos

modular-disguise =
    Cada tarjeta divide en secreto entre un número propio, y las figuras son los <b>restos</b>. Si
    el resto es cero, el número no está en la tarjeta. Aquí tienes el { $secret }:
modular-keys =
    La clave de una figura da el resto de esa figura en su tarjeta, y resto cero en las demás. Así,
    al sumar las claves se ajusta cada resto sin estropear los otros. El número de cada tarjeta es
    divisor de { $modulus }, así que restar { $modulus } tampoco cambia ningún resto:
modular-theorem =
    No hay dos números menores que { $modulus } con los mismos restos, porque los divisores no
    comparten ningún factor. Es el <b>teorema chino del resto</b>.
modular-by-hand =
    Toma { cards }, para las claves { $keys }. Divide cada número hasta el { $max } como indica la
    primera tabla y escríbelo con la figura de su resto. Pon primero la clave de cada figura. Debe
    salir la segunda tabla.
modular-slip =
    <b>El resultado es demasiado grande.</b> Quizá debas restar { $modulus } más de una vez.
modular-credit =
    El acertijo de hallar un número por sus restos aparece en el <i>Sunzi Suanjing</i>, un libro
    chino de hace unos 1500 años. Qin Jiushao dio el método general en 1247.

modular-flourish =
    Puedes hacerlo sin tarjetas. Pregunta cuánto sobra al dividir entre el número de cada tarjeta y
    suma las mismas claves.
modular-script-glimpse =
    Aprende las claves de la chuleta, y te bastará saber qué tarjeta tiene. Luego mírale a los ojos.
modular-script-total =
    Ve sumando, y resta { $modulus } siempre que puedas para que el total no crezca.
modular-script-mend-sum =
    Si ya has dicho una respuesta equivocada, pide la suya. Búscala tarjeta por tarjeta y detente en
    la que contestó mal.

modular-method-digits =
    { $shown ->
       *[yes] Cada figura tiene también su clave: el primer número con esa figura en la tarjeta.
        [no] Cada figura tiene también su clave. Para { $counts }, por orden, son: { $table }.
    } En cada tarjeta donde esté { noun.the-secret }, suma la clave de la figura que te diga. Luego
    resta { $modulus } todas las veces que puedas.
modular-method-digit = { hue.a }
modular-explain-add =
    Suma lo que valen las respuestas y resta { $modulus } todas las veces que puedas:
modular-young-add =
    Cada figura tiene también su clave. Busca en la tabla las de las figuras de tu amigo y súmalas.
    Resta { $modulus } todas las veces que puedas. ¡Ya sabes el secreto!
modular-young-why-keys =
    Cada tarjeta reparte un número en grupos, y la figura dice cuánto sobra. Aquí no hay dos números
    a los que les sobre lo mismo en todas las tarjetas.
modular-home-why-add =
    Cada tarjeta divide entre un número propio, y la figura indica el resto. No hay dos números
    menores que { $modulus } con los mismos restos, y las claves están elegidas para que su suma dé
    justo esos.

modular-slide-keys = Cada figura de cada tarjeta tiene su clave
modular-slide-divisions = Cada tarjeta es una división
modular-slide-shapes = La figura indica el <b>resto</b>: lo que sobra. Estas son las claves:
modular-slide-add-keys = Suma las claves de las figuras. Resta { $modulus } mientras puedas.
modular-slide-biggest-key =
    Divide y quédate con lo que sobra. Si no sobra nada, el número no va en esa tarjeta.
modular-table-still-to-make = Tarjeta
modular-table-take-away = Divide
modular-table-leaves = Resto
modular-slide-notation =
    { $kind ->
        [keys] De números a claves, y al revés
       *[other] Escribir números con restos
    }
modular-slide-written =
    { $kind ->
        [keys] Sus claves
       *[other] Sus restos
    }
modular-slide-to-base = Haz una columna por tarjeta.
modular-slide-from-columns = Suma la clave de cada resto. Resta { $modulus } mientras puedas.
modular-slide-build-split = Divide cada número del 1 al { $last } como indica la tabla.
modular-slide-build-write-shapes = Escríbelo con la figura de su resto. Si es cero, no lo escribas.

modular-pattern =
    En cada tarjeta falta una tabla de multiplicar, y sus figuras se repiten en ciclo: son los
    restos. Los números que están en una sola tarjeta son las claves.
modular-lesson-aim-most =
    { $level ->
        [starter] La mayoría sabe hallar lo que sobra al repartir un número en grupos.
       *[core] La mayoría sabe hallar los restos de un número y recuperarlo a partir de ellos.
        [extension]
            La mayoría sabe enunciar el teorema chino del resto y decir por qué falla con factores
            comunes.
    }
modular-lesson-rule-of-keys =
    Pregunta qué resto da cada clave en las divisiones de las otras tarjetas.
modular-lesson-biggest-key =
    «Quiero poner el { $secret } en las tarjetas. ¿Cuánto sobra en la división de esta? ¿Qué figura
    es?».
modular-lesson-apparatus = Dales objetos para repartir en grupos iguales y una tabla pitagórica.
modular-lesson-double-range =
    Calcula las claves de unas tarjetas que dividan entre 2 y entre 7. (7; y 8, 2, 10, 4, 12 y 6).
modular-lesson-invent-keys =
    Suma dos números. ¿Qué pasa con sus restos? (También se suman, y vuelven a empezar al llegar al
    divisor).
modular-mistake = <b>Dar el cociente en vez del resto.</b> Pregunta: «¿Cuántos sobran?».
modular-second-mistake =
    <b>«Con más tarjetas siempre se llega más lejos».</b> Una que divide entre 2 no añade nada a
    otra que divide entre 4.
modular-topics = División con resto; múltiplos y divisores comunes; teorema chino del resto
modular-plenary-reach = ¿Cómo podría el truco llegar más lejos?
modular-plenary-reach-any =
    En el { $modulus } los restos vuelven a empezar. Para pasarlo hace falta otra tarjeta, cuyo
    número no comparta factores con los demás.
modular-plenary-million =
    El acertijo de Sunzi: de tres en tres, sobran 2; de cinco en cinco, 3; de siete en siete, 2.
    ¿Cuántos hay?
    .answer = 23. También vale 128, y así de 105 en 105.

modular-worksheet-rule-add =
    Suma las claves de las figuras de un número y resta { $modulus } todas las veces que puedas.
modular-worksheet-rule-biggest = Para hallar sus figuras, divide y quédate con los restos.
modular-worksheet-to-base = Escribe los restos de <b>{ $secret }</b>, en el orden de las tarjetas.
modular-worksheet-to-ordinary =
    ¿Qué número menor que { $modulus } tiene los restos <b>{ $written }</b>?
modular-clue =
    { $remainder ->
        [1] en grupos de { $divisor } sobra { $remainder }
       *[other] en grupos de { $divisor } sobran { $remainder }
    }
modular-puzzle-sweets =
    Tengo menos de { $modulus } caramelos. Al repartirlos, { $clues }. ¿Cuántos tengo?
    .answer = <b>{ $secret }</b>{"\u2003"}{ $sum }
modular-puzzle-next =
    ¿Cuál es el primer número después de <b>{ $secret }</b> que da los mismos restos?
    .answer = <b>{ $next }</b>{"\u2003"}Los restos se repiten cada { $modulus }.
modular-puzzle-shared =
    Dos tarjetas dividen entre <b>{ $first }</b> y entre <b>{ $second }</b>. ¿Cuál es el menor
    número que no está en ninguna?
    .answer = <b>{ $least }</b>{"\u2003"}Es menor que su producto, porque comparten un factor.
modular-reason =
    { $level ->
        [starter] Elige una tarjeta. ¿Qué observas en los números que le faltan?
       *[core] Explica por qué el { $modulus } no puede ser un secreto con estas tarjetas.
        [extension] Demuestra que no hay dos números menores que { $modulus } con los mismos restos.
    }
    .answer =
        { $level ->
            [starter] Son todos de una misma tabla de multiplicar.
           *[core] Da resto cero en todas las tarjetas, así que no está en ninguna, igual que el 0.
            [extension]
                Su diferencia daría resto cero en todas las tarjetas. Como los divisores no
                comparten factores, sería múltiplo de { $modulus }, que es demasiado grande.
        }
