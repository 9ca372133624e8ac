match-trick-name = Las dos últimas coinciden
match-lead = Tu amigo lo decide todo y, aun así, cada carta encuentra a su compañera.

match-effect = El efecto
match-two-piles =
    Hay dos montones de { WORDS($pairs) } cartas. Tu amigo deletrea una frase mágica y, con cada
    letra, mezcla el montón que quiera. Las cartas se van apartando de dos en dos. Las dos últimas
    coinciden. Después das la vuelta a las demás y coinciden <i>todas</i> las parejas. La frase es:

match-cards = Las cartas
match-back = una carta boca abajo
match-mates =
    Necesitas dos de cada, todas con el mismo dorso. Dos cartas que coinciden se llaman
    <b>compañeras</b>.

match-perform = Cómo se hace
match-pictures = En los dibujos, la carta de arriba está a la izquierda y se ven todas las caras.
match-save-room = Para ahorrar espacio, solo usan { WORDS($pairs) } parejas y la frase { $phrase }.
match-stack =
    <b>Ordena las cartas</b> en secreto, boca abajo: una de cada tipo y luego sus compañeras, en el
    mismo orden:
match-cut =
    <b>Deja que tu amigo corte</b> cuantas veces quiera, pero sin barajar. Tras un corte podría
    quedar así:
match-split =
    <b>Divide el paquete.</b> Retira la mitad de arriba sin cambiar su orden y déjala boca abajo.
    Pon al lado la otra mitad, boca arriba:
match-spell-word = <b>Deletrea la primera palabra.</b>
match-spell-line = <b>Deletrea la primera palabra o línea.</b>
match-each-letter = Por cada letra, tu amigo elige un montón y pasa abajo la carta de arriba.
match-suppose =
    { $up ->
        [0] Supón que, para «<bdi>{ $step }</bdi>», elige el montón boca abajo en una letra:
       *[other]
            { $down ->
                [one]
                    Supón que, para «<bdi>{ $step }</bdi>», elige el montón boca abajo en una letra
                    y el montón boca arriba en { WORDS($up, form: "feminine") }:
               *[other]
                    Supón que, para «<bdi>{ $step }</bdi>», elige el montón boca abajo en
                    { WORDS($down) } letras y el montón boca arriba en
                    { WORDS($up, form: "feminine") }:
            }
    }
match-set-aside = <b>Aparta juntas las dos cartas de arriba</b>, sin enseñar la que está boca abajo:
match-finish =
    { $pairs ->
        [2]
            <b>Queda una carta</b> en cada montón. Da la vuelta a la que está boca abajo: coinciden.
            Deja que se asombre y enseña luego la otra pareja.
       *[other]
            <b>Sigue</b> igual hasta que quede una carta en cada montón. Da la vuelta a la que está
            boca abajo: coinciden. Deja que se asombre y enseña luego las demás parejas.
    }
match-row-down = Montón boca abajo
match-row-up = Montón boca arriba
match-row-aside = Apartadas

match-why = Por qué funciona
match-ring =
    <b>Cortar no cambia nada importante.</b> Imagina el paquete curvado en forma de anillo. Cada
    carta queda enfrente de su compañera, y un corte solo hace girar el anillo. Por eso las dos
    mitades tienen siempre los mismos tipos en el mismo orden.
match-mirror =
    <b>Dar la vuelta a un montón invierte su orden.</b> Ahora cada montón es el reflejo del otro: la
    carta de arriba de uno es la compañera de la de abajo del otro.
match-cards-above =
    { $gap ->
        [one] Con { WORDS($pairs) } cartas por montón, esa compañera tiene una carta encima.
       *[other]
            Con { WORDS($pairs) } cartas por montón, esa compañera tiene { WORDS($gap) } cartas
            encima.
    }
match-no-choice =
    <b>Da igual lo que elija.</b> Fíjate en la compañera de la primera carta del montón boca abajo.
    Si pasas una carta del montón boca arriba, esa compañera sube un puesto. Si pasas una del montón
    boca abajo, queda arriba otra carta, cuya compañera está un puesto más arriba que la anterior.
    En los dos casos, la distancia se acorta en uno.
match-gap-gone =
    { $gap ->
        [one] Tras un movimiento ya no hay distancia, y las dos cartas de arriba son compañeras.
       *[other]
            Tras { WORDS($gap) } movimientos ya no hay distancia, y las dos cartas de arriba son
            compañeras.
    }
match-rule =
    Al quitarlas, los montones vuelven a ser uno el reflejo del otro, con una carta menos. Así que
    los montones de <i>N</i> cartas necesitan <i>N</i> − 1 letras. Otros <i>N</i> movimientos dan
    una vuelta más al anillo, por lo que también sirven 2<i>N</i> − 1 o 3<i>N</i> − 1 letras:
match-pile-size = Cartas por montón
match-letters-that-work = Letras que sirven
match-our-phrase = Nuestra frase

match-write = Escribe tu propia frase
match-try-eleven = ¿Para qué tamaños de montón serviría una palabra de once letras?
    .answer =
        { $piles }. Suma uno al número de letras: 11 + 1 = 12. Sirve cualquier montón cuyo tamaño
        sea divisor de 12.
match-try-mend =
    Alguien prueba «{ $phrase }» con { WORDS($pairs) } parejas. ¿Qué palabra falla? Arréglala.
    .answer =
        { $word } tiene { $letters } letras, pero los montones de { $pile } necesitan { $counts },
        etc. Sirve cualquier palabra con tantas letras.
match-try-own =
    Escribe una frase tuya para cinco parejas. Usa la tabla para elegir la longitud de cada una de
    sus cuatro palabras y pruébala con las cartas.
    .answer = Hay muchas. Aquí tienes dos: { $phrases }
match-try-whole-deck =
    Una baraja de póquer entera tiene 26 parejas. ¿Cuántas letras debe tener, como mínimo, su primer
    paso? ¿Y toda la frase?
    .answer =
        25 el primer paso, así que será una línea de varias palabras. En total, 25 + 24 + … + 1 =
        325.

match-credit-heading = De dónde viene
match-credit =
    Howard Adams inventó este truco y lo publicó en <i>OICUFESP</i> en 1984. Martin Gardner lo
    describió en la revista <i>GAMES</i> en febrero de 2010 y retó a sus lectores a encontrar una
    frase para más cartas, o incluso para la baraja entera.
match-answers = Soluciones
