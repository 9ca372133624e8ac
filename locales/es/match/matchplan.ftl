matchplan-lead =
    { $level ->
        [starter]
            Una sesión sobre restos, con { WORDS($pairs) } parejas de cartas, para 2.º y 3.º de
            Primaria (de 7 a 9 años).
       *[core]
            Una sesión sobre restos, con { WORDS($pairs) } parejas de cartas, desde 5.º de Primaria
            hasta 2.º de ESO (de 10 a 13 años).
        [extension]
            Una sesión sobre restos, con { WORDS($pairs) } parejas de cartas, a partir de 3.º de ESO
            (14 años o más).
        [mixed]
            Una sesión sobre restos, con { WORDS($pairs) } parejas de cartas, para una clase con
            distintos niveles.
    }

matchplan-handling =
    Apila boca abajo una carta de cada tipo y luego sus compañeras, en el mismo orden. Da a cortar
    el paquete. Retira la mitad de arriba y pon al lado la otra mitad, boca arriba. Por cada letra
    de la frase, un alumno elige un montón y pasa abajo la carta de arriba. Tras cada paso de la
    frase, cuyas letras se cuentan aquí debajo, aparta las dos cartas de arriba.
matchplan-rule =
    Las dos últimas cartas coinciden, y también todas las parejas apartadas. Cada número de letras
    es uno menos que un múltiplo del número de cartas que hay entonces en un montón; lo demás no
    importa.

matchplan-aim-most =
    { $level ->
        [starter] La mayoría sabe contar letras en grupos y decir cuántas sobran.
       *[other]
            La mayoría sabe usar el resto para ver si una palabra sirve, y escribir una frase que
            sirva.
    }
matchplan-aim-some =
    { $level ->
        [starter] Algunos saben escribir una frase que sirva.
       *[core] Algunos saben explicar por qué da igual qué montón se elija.
        [extension]
            Algunos saben demostrar la regla y hallar cantidades que sirvan para varios tamaños de
            montón.
    }

matchplan-perform =
    Ordena un juego antes de que entre la clase. Deja que un alumno corte y pregunta a uno distinto
    en cada letra.
    .said = «Tú decides, y yo no toco el orden. ¿Qué montón: el de boca arriba o el de boca abajo?»
matchplan-page-performs =
    La página web de las diapositivas tiene cartas que se ven desde toda el aula. Pulsa el montón
    que pida la clase.
matchplan-fewer-pairs = Para investigar bastan cinco parejas: pide que aparten las demás.
matchplan-give-out =
    Reparte las cartas pequeñas. Los alumnos las recortan, las ordenan y hacen el truco una vez,
    siguiendo las diapositivas. Pregunta, en este orden y solo si hace falta:
matchplan-any-word =
    ¿Sirve cualquier palabra? Empieza por tu nombre. Si falla, vuelve a ordenar las cartas.
matchplan-record = ¿Qué números de letras sirven para montones de { $pile }? ¿Y con menos cartas?
matchplan-face-up = Extiende los dos montones para verlos. ¿En qué se parecen?
matchplan-pattern =
    Solo importa el número de letras. Sirve uno menos que el tamaño del montón, y también uno menos
    que cualquiera de sus múltiplos.
matchplan-how-many-moves =
    «Entonces, ¿cuántos movimientos anulan la distancia? ¿Qué pasa si seguimos?»
matchplan-remainder =
    { $level ->
        [starter]
            Cuenta las letras de una palabra larga en grupos de { $pile }. Los grupos completos dan
            la vuelta y no cambian nada. La palabra sirve si el número de letras que sobran es
            { $left }.
       *[core]
            Las vueltas completas no cambian nada, así que solo importa el resto. Con montones de
            { $pile }, divide las letras entre { $pile }: el resto debe ser { $left }.
        [extension]
            Las vueltas completas no cambian nada, así que solo importa el resto. Con montones de
            { $pile } debe ser { $left }. Ponle nombre: el número de letras es congruente con −1
            módulo el tamaño del montón.
    }
matchplan-write-how =
    { $words ->
        [one]
            De dos en dos, los alumnos buscan una palabra para { WORDS($pairs) } parejas de cartas y
            la prueban.
       *[other]
            De dos en dos, los alumnos escriben una frase de { WORDS($words) } palabras para
            { WORDS($pairs) } parejas de cartas y la prueban con otros dos. Las tildes y los signos
            de puntuación no cuentan; «ch», «ll» y «rr» son dos letras.
    }
matchplan-bug = «Si el truco falla, mejor: hay un error que encontrar. ¿Qué palabra tiene la culpa?»
matchplan-hand-out =
    Reparte las fichas. Cada una tiene sus propias palabras y números, así que pueden comentar sus
    métodos con libertad.

matchplan-mistake-choice =
    <b>«Depende del montón que elija».</b> Pídeles que deletreen una palabra entera en un montón y
    luego en el otro.
matchplan-mistake-pile =
    <b>Usar el mismo tamaño de montón para todas las palabras.</b> Los montones pierden una carta
    tras cada una.
matchplan-mistake-deal =
    <b>Repartir la mitad de arriba carta a carta.</b> Así se invierte. Hay que retirarla en bloque.

matchplan-support-few = Usa solo dos o tres parejas, con todas las cartas a la vista.
matchplan-support-ring =
    Coloca un montón en círculo y cuenta las letras con el dedo, dando vueltas como en un reloj.
matchplan-challenge-name = Escribe una frase que lleve tu nombre. ¿Dónde puede ir el nombre?
matchplan-challenge-word =
    ¿Qué longitud de palabra, hasta doce letras, sirve para más tamaños de montón? (Once, para
    montones de 2, 3, 4, 6 y 12).
matchplan-topics = División con resto; múltiplos y divisores; conjeturar y explicar
