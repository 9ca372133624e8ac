lesson-lead =
    { $level ->
        [starter]
            Una sesión con { $deck }, del 1 al { $max }, para 2.º y 3.º de Primaria (de 7 a 9 años).
       *[core]
            Una sesión con { $deck }, del 1 al { $max }, desde 5.º de Primaria hasta 2.º de ESO (de
            10 a 13 años).
        [extension]
            Una sesión con { $deck }, del 1 al { $max }, a partir de 3.º de ESO (14 años o más).
        [mixed] Una sesión con { $deck }, del 1 al { $max }, para una clase con distintos niveles.
    }

lesson-day-first = Primero el día y luego el mes.
lesson-stands-for = Cada { noun } representa un número:

lesson-aim-most =
    { $level ->
        [starter] La mayoría sabe hallar las tarjetas de un número descomponiéndolo en claves.
       *[core] La mayoría sabe descomponer cualquier número en claves y hacer sus propias tarjetas.
        [extension]
            La mayoría sabe explicar por qué cada secreto tiene su propia combinación de respuestas.
    }
lesson-aim-some =
    { $level ->
        [starter] Algunos saben describir un patrón de una tarjeta y usarlo para predecir.
       *[core] Algunos saben explicar por qué el truco nunca falla.
        [extension]
            Algunos saben demostrarlo y calcular hasta dónde se llega con cualquier número de
            tarjetas.
    }
lesson-aim-parity =
    { $level ->
        [starter]
            La mayoría sabe contar los palos de unas tarjetas y decir cuáles salen pares y cuáles
            impares.
       *[other]
            La mayoría sabe usar la paridad (si cada palo sale par o impar) para descubrir una
            mentira.
    }
lesson-aim-some-lies =
    { $level ->
        [starter] Algunos saben usar los palos impares para descubrir una mentira.
       *[core]
            Algunos saben explicar para qué sirven las tarjetas de control y por qué los palos
            impares señalan la mentira.
        [extension]
            Algunos saben demostrar que los controles de paridad corrigen un error cualquiera, pero
            no dos.
    }
lesson-aim-some-primes =
    Algunos saben explicar por qué el truco nunca falla: la descomposición en factores primos es
    única.
lesson-skills =
    { $level ->
        [extension] Cálculo mental; búsqueda de patrones; conjeturar y demostrar
       *[other] Cálculo mental; búsqueda de patrones; conjeturar y explicar
    }

lesson-turn-back =
    Ponte de espaldas mientras un alumno elige { noun.a } y se { noun.it } enseña a la clase.
lesson-stack =
    Apoya en la pizarra la tarjeta sin ventanas. Enseña cada una de las demás y deja que responda
    toda la clase. Ponla sobre la primera: derecha si dicen que sí y cabeza abajo si dicen que no.
lesson-pin-up =
    Ten las tarjetas grandes colgadas por el aula y deja que la clase señale en cuáles está. Las
    diapositivas también las muestran, una a una.
lesson-hold-up =
    Muestra cada tarjeta en las diapositivas, o enseña las tarjetas grandes, y deja que responda la
    clase.
lesson-invite = { think-of }. Que lo sepan todos menos yo.
lesson-which-cards = A ver, ¿en qué tarjetas está?
lesson-this-card = A ver, ¿está en esta tarjeta?
lesson-which-shape =
    { $ink ->
       *[colour] ¿De qué color?
        [black] ¿Con qué figura?
    }
lesson-may-lie = Podéis mentirme una vez, así que decidid juntos en qué tarjeta.
lesson-repeat-stack =
    Hazlo tres veces. En la última, deja que vean cómo quedan menos casillas con cada tarjeta.
lesson-repeat =
    Hazlo tres veces. En la última, pide a la clase que recuerde a qué tarjetas ha dicho que
    <i>sí</i>.
lesson-promise =
    «No leo la mente ni me sé las tarjetas de memoria. Al final de la clase, todo el mundo sabrá
    hacerlo».
lesson-page-performs =
    La página web de las diapositivas puede hacer de mago. Pulsa bajo cada tarjeta la respuesta de
    la clase y dirá lo que han elegido, sin revelar cómo.

lesson-give-out =
    Reparte las tarjetas pequeñas. Por parejas, los alumnos eligen { noun.a }, separan las tarjetas
    donde está y buscan una relación. Pregunta, en este orden y solo si hace falta:
lesson-notice = ¿Qué observas en cada tarjeta? ¿En qué se parecen y en qué se diferencian?
lesson-swap = Esta es mi lista numerada. ¿Qué pasa si cambias cada { noun } por su número?
lesson-one-window =
    Pon una tarjeta con ventanas sobre la que no tiene. Compara lo que se ve con su lista. ¿Qué se
    ve si la giras?
lesson-places-open = ¿Cuántas casillas quedan a la vista con una tarjeta? ¿Y con dos?
lesson-follow-colours =
    { $ink ->
       *[colour] Sigue los colores de cada tarjeta. ¿En qué orden salen? ¿Cuánto dura cada uno?
        [black] Sigue las figuras de cada tarjeta. ¿En qué orden salen? ¿Cuánto dura cada una?
    }
lesson-one-card-shapes =
    { $ink ->
       *[colour]
            ¿Qué números están en una sola tarjeta? Compara cada uno con el primer número de su
            tarjeta. ¿Qué puede significar su color?
        [black]
            ¿Qué números están en una sola tarjeta? Compara cada uno con el primer número de su
            tarjeta. ¿Qué puede significar su figura?
    }
lesson-one-card = ¿Qué números están en una sola tarjeta? ¿Qué lugar ocupan?
lesson-one-key-card =
    ¿Qué números están en una sola de las tarjetas con dos o más palos? ¿Qué lugar ocupan?
lesson-find-cards = Busca las tarjetas donde está el { $secret }.
lesson-count-suits = Cuenta sus palos. Luego quédate solo con las que tienen dos o más.
lesson-corners = Mira sus esquinas de arriba a la izquierda. ¿Cómo formarías el { $secret }?
lesson-corners-shapes =
    { $ink ->
       *[colour]
            Mira sus esquinas de arriba a la izquierda y el color que tiene en cada una. ¿Cómo
            formarías el { $secret }?
        [black]
            Mira sus esquinas de arriba a la izquierda y la figura que tiene en cada una. ¿Cómo
            formarías el { $secret }?
    }
lesson-test-idea = ¿Funciona tu idea con el { $secret }? ¿Encuentras algún número con el que falle?
lesson-turn-round =
    Deja que te haga el truco una pareja que haya encontrado la regla. Repasa los cálculos en las
    diapositivas. Después plantéalo al revés: descompón un número en sus claves.
lesson-rule-of-keys =
    Pregunta cómo se pasa de una clave a la siguiente antes de que lo diga la diapositiva.
lesson-biggest-key =
    «Quiero poner el { $secret } en las tarjetas. ¿Cuál es la mayor clave que cabe? ¿Cuánto queda?»
lesson-biggest-key-times =
    «Quiero poner el { $secret } en las tarjetas. ¿Cuál es la mayor clave que cabe, y cuántas veces?
    ¿Cuánto queda?»
lesson-biggest-factor =
    «Quiero poner el { $secret } en las tarjetas. ¿Cuál es la mayor clave que lo divide exactamente?
    ¿Cuánto da la división?»
lesson-which-primes =
    «Quiero poner el { $secret } en las tarjetas. ¿Qué primos lo dividen, y cuántas veces?»
lesson-pieces = La pieza de cada primo es una clave, así que el { $secret } va { $where }.
lesson-record =
    Anota cuántas veces has usado el valor de cada posición y pon nombre al resultado: { $secret }
    es { $numeral } en base { $base }.
lesson-notation =
    Pasa de las claves a una forma de escribir los números. Resuelve con la clase un ejemplo en cada
    sentido y luego déjales la tabla con huecos.
lesson-try-keys =
    Los alumnos completan la tabla con huecos y luego comprueban cada respuesta en sus tarjetas.
lesson-check-cards =
    Ahora cuenta cada palo en esas tarjetas. Si un palo sale impar, el { $secret } va en su tarjeta
    de control, para que quede par.
lesson-take-card-away =
    Por último, enseña todas las tarjetas donde está el { $secret } menos la marcada con { $suits },
    como haría un mentiroso.
lesson-add-card =
    Por último, enseña todas las tarjetas donde está el { $secret } y añade la marcada con
    { $suits }, como haría un mentiroso.
lesson-count-again = Pide a la clase que vuelva a contar: justo esos palos pasan a ser impares.
lesson-windows-add =
    Muestra que sumar las claves de las tarjetas del <i>sí</i> da lo mismo que las ventanas. Las
    tarjetas que harán ahora los alumnos funcionan sumando.
lesson-same-answers =
    Pregunta: ¿podrían dos números tener las mismas respuestas? ¿Qué problema habría?

lesson-collect = Recoge las tarjetas pequeñas o pide que las pongan boca abajo.
lesson-fill-in =
    Cada pareja rellena las tarjetas en blanco con los números del 1 al { $last }, por orden.
lesson-fill-in-shapes =
    Cada pareja rellena las tarjetas en blanco con los números del 1 al { $last }, por orden, y
    rodea cada uno con su figura.
lesson-fill-in-checks = Primero hacen las tarjetas con clave y luego las de control.
lesson-spare-boxes = Pueden quedar casillas vacías.
lesson-test-set = Prueban su juego con otra pareja.
lesson-bug = «Si el truco falla, mejor: hay un error que encontrar. ¿Qué tarjeta tiene la culpa?»

lesson-hand-out =
    Reparte las fichas. Cada una tiene sus propios números, así que pueden comentar sus métodos con
    libertad, aunque con pocos números se repetirán algunas preguntas, y unos son algo más fáciles
    que otros.
lesson-always-works =
    <b>«Ha funcionado tres veces, así que funciona siempre».</b> Pregunta cómo podrían estar seguros
    sin probar todos los números.

lesson-fewer-numbers =
    Usa solo los números hasta el { $max }. Bastan las tarjetas con las claves { $keys }, así que
    guarda las demás.
lesson-no-windows = Coloca las tarjetas con ventanas una junto a otra y lee solo sus listas.
lesson-no-lies = Al principio no permitas mentiras y usa solo las tarjetas con dos o más palos.
lesson-apparatus =
    { $level ->
        [starter]
            Construye cada clave como una torre de policubos y forma números uniendo torres enteras.
       *[core]
            Escribe cada clave en un papelito y forma números eligiendo papelitos, de mayor a menor.
        [extension] Traza una columna por clave y tabula los primeros números antes de generalizar.
    }
lesson-coins =
    { $level ->
        [extension] Traza una columna por clave y escribe debajo la cifra de cada figura.
       *[other]
            Trata las claves como monedas y paga cada número con las menos posibles. Las figuras
            cuentan las monedas.
    }
lesson-factor-trees = Dales las tablas de multiplicar y dibuja con ellos árboles de factores.
lesson-keep-cards =
    Deja que tengan las tarjetas junto a la ficha, para comprobar cada respuesta después de
    escribirla.

lesson-double-range =
    Amplía las tarjetas al doble de números. ¿Hay que mover alguno de los que ya estaban? (No: las
    tarjetas solo ganan números).
lesson-design-windows =
    Diseña en papel cuadriculado tarjetas con ventanas del 0 al 7. ¿Dónde van los agujeros? (Se
    escriben los números en dos filas de cuatro y se recortan los de la lista de cada tarjeta).
lesson-five-suits =
    Con cinco palos, ¿cuántas tarjetas se podrían distinguir, y cuántas tendrían clave? (31
    tarjetas: cinco de control y 26 con clave).
lesson-most-cards =
    ¿En cuántas tarjetas está un número, como máximo?
    ({ CAPITAL(WORDS($key-count, form: "feminine")) }, y el primero que lo logra es { $sum }).
lesson-invent-keys =
    Inventa tus propias claves. ¿Qué deben cumplir para que todo número sea suma de claves
    distintas? (Cada una puede superar como mucho en uno la suma de las anteriores).
lesson-more-answers =
    ¿Y si cada pregunta tuviera { WORDS($answers) } respuestas posibles? ¿Hasta dónde se llegaría
    con cuatro tarjetas? (Hasta { $answers }<sup>4</sup> − 1 = { GROUPED($reach) }).
