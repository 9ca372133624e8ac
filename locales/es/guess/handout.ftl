handout-title = { $trick }, con { $deck }
handout-lead = Lee la mente de un amigo con { $deck } y descubre después cómo lo has hecho.

handout-secret =
    { $subject ->
        [number] Un amigo piensa un número entero del 1 al { $max } y no lo dice.
        [day] Un amigo piensa en su cumpleaños y no lo dice.
       *[other] Un amigo elige { noun.a } de una lista de { $max } y no { noun.it } dice.
    }
handout-show =
    { $subject ->
        [day] Le enseñas { cards } para el día, y solo te dice si su día está o no.
       *[other] Le enseñas { cards }, y solo te dice si su { noun } está o no.
    }
handout-show-colours =
    { $subject ->
        [day]
            Le enseñas { cards } para el día, y solo te dice si su día está y, en ese caso, de qué
            color.
       *[other]
            Le enseñas { cards }, y solo te dice si su { noun } está y, en ese caso, de qué color.
    }
handout-show-shapes =
    { $subject ->
        [day]
            Le enseñas { cards } para el día, y solo te dice si su día está y, en ese caso, con qué
            figura.
       *[other]
            Le enseñas { cards }, y solo te dice si su { noun } está y, en ese caso, con qué figura.
    }
handout-catch-lie =
    Hasta puede mentir una vez. Tú adivinas { noun.the } y señalas la tarjeta en la que ha mentido.
handout-drop-cards =
    Dejas caer las tarjetas en un montón y ahí está su { noun }, asomando por una ventana.
handout-name-it =
    { $cards ->
        [one] Apenas miras la tarjeta, pero { noun.it } adivinas al instante.
       *[other] Apenas miras las tarjetas, pero { noun.it } adivinas al instante.
    }
handout-then-month = Luego haces lo mismo con el mes.

handout-show-pictures = Deja que tu amigo mire las imágenes de las tarjetas.
handout-show-menu = Deja que tu amigo elija en el menú y luego apártalo.
handout-read-out-or-show =
    Lee en voz alta { noun.the-plural } o deja que tu amigo mire las tarjetas.
handout-invite = Di: <i>«{ think-of }. No me digas cuál es».</i>
handout-ask =
    Enseña cada tarjeta y pregunta: <i>«¿Está aquí tu { noun }?»</i>. Dale tiempo para mirar.
handout-ask-beside = Si está, pregunta qué figura tiene al lado.
handout-ask-shape =
    { $ink ->
       *[colour] Si está, pregunta su color o su figura.
        [black] Si está, pregunta su figura.
    }
handout-allow-lie = Avísale antes de que puede mentir en una tarjeta, o en ninguna.
handout-cover = Tapa el montón con la mano mientras dice su { noun }. Luego deja que mire.
handout-pause = Haz una pausa, como si escucharas sus pensamientos. Luego dile la respuesta.

handout-list = La lista numerada
handout-disguise =
    Cada { noun } es un número disfrazado: su puesto en esta lista. Que nadie vea la lista.
handout-read-as-entries =
    Cuando este folleto hable de un número, las tarjetas muestran { noun.the } que le corresponde.
handout-months-alike =
    El resto de este folleto trata de las tarjetas del día; las del mes funcionan igual.
handout-month-example =
    { $key-count ->
        [0] Por ejemplo, { $entry } está { $where }.
        [1] Por ejemplo, { $entry } está { $where }.
       *[other] Por ejemplo, { $entry } está { $where }, porque { $sum }.
    }

handout-cards = Las tarjetas
handout-base-card = La tarjeta del fondo, en la que aparece cada { noun }.
handout-panels =
    Los recuadros grises se recortan. La tarjeta que no tiene ninguno va en el fondo del montón.
handout-keys =
    { $key-count ->
        [one] La clave es { $keys }.
       *[other] Las claves son { $keys }.
    }
handout-no-key = Las tarjetas de un solo palo no tienen clave.
handout-taste =
    Este juego es demasiado grande para dibujarlo aquí, así que la tabla solo da una muestra de cada
    tarjeta.
handout-taste-of-first =
    Este juego es demasiado grande para dibujarlo aquí, así que la tabla solo da una muestra de las
    { $count } primeras tarjetas.
handout-fullest = La más llena tiene { GROUPED($count) } { noun.plural }.

handout-examples = Ejemplos resueltos
handout-thinks-of = Tu amigo piensa en { entry.the }
handout-lie = Decide mentir en la tarjeta marcada con { $suits }, así que oyes:
handout-count-suits =
    En el montón del <i>sí</i> cuentas { $counts }. Palos impares: { $odd }. Así que la mentira está
    en la tarjeta marcada con { $suits }.
handout-move-in = Pásala al montón del <i>sí</i>, y las claves de ese montón suman:
handout-move-out = Sácala del montón del <i>sí</i>, y las claves de ese montón suman:
handout-it-is = Está { $where }.
handout-upright =
    { $key-count ->
        [one] Solo esa tarjeta se pone derecha.
       *[other] Solo esas se ponen derechas.
    }
handout-none-turned = Así que no se gira ninguna.
handout-halves = Cada tarjeta tapa la mitad de las casillas que aún se veían:
handout-open-places = Las casillas que aún se ven tras { cards }.
handout-white-places = Las casillas blancas son las que aún se ven al añadir cada tarjeta.
handout-add-instead = Si no tuvieras ventanas, podrías sumar las claves:
handout-only-yeses = A casi todas las tarjetas dice que no. A estas dice que sí:
handout-you-hear = Esto es lo que oyes:
handout-sum-is-entry = <b>{ $sum }</b>, es decir, { entry.the }
handout-truth = Esta vez dice la verdad, así que todos los palos salen pares.
handout-so-answer =
    { $subject ->
        [number] Así que la respuesta es { $sum }.
        [day] Así que la respuesta es { $sum }.
       *[other] Así que la respuesta es { $sum }, es decir, { entry.the }.
    }
handout-nothing-to-do =
    { $subject ->
        [number] No hay nada que calcular: la respuesta es { $secret }.
        [day] No hay nada que calcular: la respuesta es { $secret }.
       *[other] No hay nada que calcular: la respuesta es { $secret }, es decir, { entry.the }.
    }

handout-by-hand = Haz a mano un juego pequeño

handout-quiz =
    { CAPITAL(noun.the) } de tu amigo está { $where }, y en ninguna tarjeta más. ¿Cuál es?
handout-quiz-truthful =
    Tu amigo dice la verdad. Su { noun } está { $where }, y en ninguna otra con clave. ¿Cuál es?
handout-quiz-answer =
    { $subject ->
        [number] { $sum }.
        [day] { $sum }.
       *[other] { $sum }, es decir, { entry.the }.
    }
handout-puzzle = Sin mirar, averigua en qué tarjetas aparece { entry.the }. Luego compruébalo.
handout-puzzle-answer =
    { $key-count ->
        [0] Está { $where }.
        [1] Está { $where }.
       *[other] { $secret } = { $terms }, así que está { $where }.
    }
handout-puzzle-answer-with-suits =
    { $key-count ->
        [1]
            Está { $where }, y en las de un solo palo que hagan falta para que todos los palos
            salgan pares.
       *[other]
            { $secret } = { $terms }, así que está { $where }, y en las de un solo palo que hagan
            falta para que todos los palos salgan pares.
    }

handout-missed =
    <b>No lo ha visto.</b> Es la causa más habitual. Pídele que vuelva a mirar las tarjetas a las
    que dijo que no.
handout-outside-list =
    <b>Ha elegido algo que no está en la lista.</b> Eso no aparece en ninguna tarjeta.
handout-outside-range =
    <b>Ha elegido un número que no vale.</b> Las tarjetas no saben de fracciones ni de números
    mayores que { $max }.
handout-missing =
    <b>Falta una tarjeta.</b> Cuéntalas: debes tener { WORDS($cards, form: "feminine") }.
handout-missing-window =
    <b>Falta una tarjeta.</b> Cuéntalas: debes tener { WORDS($cards, form: "feminine") } con
    ventanas y una sin ellas.
