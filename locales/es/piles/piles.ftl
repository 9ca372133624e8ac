piles-name = Tu carta, en tu número
piles-lead = Una carta solo pensada llega a la posición que dice el espectador.
piles-effect =
    Un espectador piensa una de { $cards } cartas y dice un número del 1 al { $cards }. Repartes las
    cartas en montones { $deals } veces, y él solo señala un montón. Luego cuenta hasta su número y
    encuentra su carta.
piles-invite = Piensa una carta y elige dónde acabará.
piles-rule =
    Hay { $cards } cartas, { $piles } montones y { $deals } repartos. Cada montón puesto encima del
    suyo baja la carta: 1 posición en el primer reparto, y en cada uno de los siguientes, { $piles }
    veces lo del anterior.
piles-why =
    Cada reparto distribuye las cartas que podrían ser la suya, así que quedan cada vez menos, hasta
    que solo hay una. Cada recogida da una cifra, en base { $piles }, del número de cartas que
    quedan encima.
piles-credit = Joseph Gergonne desarrolló en 1813 esta versión de un truco mucho más antiguo.

piles-step-ask = Deja que mire las cartas y piense una. Pide un número del 1 al { $cards }.
piles-step-work =
    Resta 1 a su número. Divide entre { $piles }, luego el cociente entre { $piles }, y sigue hasta
    tener { $deals } restos. Son tus recogidas, en orden.
piles-step-deal =
    Sujeta las cartas boca abajo. Repártelas boca arriba, de izquierda a derecha, en { $piles }
    montones. Pregunta en cuál está su carta.
piles-step-turn = Pon cada montón boca abajo, en bloque.
piles-step-gather =
    Apila los montones boca abajo. La primera recogida dice cuántos van <b>encima</b> del suyo.
piles-step-repeat =
    Reparte y apila de nuevo con cada una de las otras recogidas. Luego cuenta desde arriba hasta su
    número y descubre esa carta.
piles-example =
    Para la posición { $place }, resta 1 y tienes { $less }. Las recogidas son { $gathers }.
piles-figure-deal = Reparte boca arriba, en este orden.
piles-figure-turn = Voltea cada montón como si pasaras una página.
piles-figure-gather = De lado: cuántos montones van encima del suyo, que está sombreado.
piles-crib =
    Reparte boca arriba. Pon los montones boca abajo. En cada reparto, estos van <b>encima</b> del
    suyo.
piles-place = Posición
piles-gathers = Recogidas
piles-home = Usa { $cards } cartas distintas cualesquiera, o numera unos papelitos.

piles-patter-open = «Piensa una de estas. No la toques ni me la digas. Ahora dime un número».
piles-patter-glance = Mira la chuleta mientras elige, o calcula las recogidas mientras repartes.
piles-patter-deal = «Busca tu carta y pon cara de póquer. Solo señala su montón».
piles-patter-gather =
    Recoge los montones mientras hablas, como si el orden diera igual. Antes del final, entrégale la
    baraja.
piles-patter-end = «Tú has elegido la carta y el número. Di tu carta y cuenta».
piles-again =
    Admite una repetición, porque otro número da otras recogidas. Las cartas no necesitan orden:
    deja que mezcle.
piles-mishap-face-up =
    Si la carta está en su posición, pero contando desde abajo, has apilado los montones boca
    arriba.
piles-mishap-lost =
    Si no ha visto su carta, extiende cada montón sin cambiar su orden y vuelve a preguntar.
piles-mishap-misdeal =
    Si los montones son desiguales, has repartido mal. Júntalos como sea y empieza desde la primera
    recogida.

piles-aim-most = La mayoría sabe calcular dónde acaba una carta a partir de las recogidas.
piles-aim-some =
    Algunos saben llevar una carta a cualquier posición y explicarlo con la base { $piles }.
piles-perform =
    Que la clase acuerde una carta mientras no miras, y pide un número a un alumno. Haz el truco con
    la chuleta al lado.
piles-hunt =
    Cada pareja recorta un juego y aprende a repartir con las diapositivas. Siguen una carta que
    ambos conocen y anotan dónde acaba con cada forma de apilar.
piles-found = La posición final solo depende de las recogidas, y la última es la que más cuenta.
piles-explain =
    Muestra que cada reparto deja menos cartas posibles. Luego construye la posición con las
    recogidas.
piles-deepen =
    Parte de una posición y retrocede dividiendo. Si conocen las tarjetas en base 3, pregunta dónde
    han visto cifras así.
piles-build = Cada pareja prepara un truco de otro tamaño y lo prueba con parte de sus cartas.
piles-further = Pregunta por qué no importa la posición inicial de la carta.
piles-mistake =
    Olvidan que la carta de arriba ocupa la posición 1, sin ninguna encima. También apilan los
    montones boca arriba.
piles-support = Empieza con 9 cartas, 3 montones y 2 repartos, y marca el dorso de la carta elegida.
piles-challenge =
    Usa 12 cartas. Reparte 3 montones y luego 4. ¿Cuánto vale ahora cada montón puesto encima del
    suyo?
piles-topics = División con resto, potencias y valor posicional en otras bases.
piles-plenary = ¿Qué recogidas llevan la carta abajo del todo, y por qué?
    .answer =
        Poner siempre todos los demás montones encima del suyo. Así cada cifra es la mayor posible.
piles-reason =
    { $level ->
        [starter] ¿Por qué necesita el mago más de un reparto para encontrar la carta?
       *[other]
            Explica por qué bastan { $deals } repartos para encontrar una carta entre { $cards }.
    }
    .answer =
        Tras un reparto hay { $each } cartas posibles. Cada reparto divide ese número entre
        { $piles }, así que tras { $deals } queda una.

piles-slide-handling = Cómo repartir
piles-slide-hunt = Sigue una carta
piles-slide-hunt-top =
    Elige una carta con tu pareja. Reparte { $deals } veces y pon siempre su montón arriba. ¿Dónde
    acaba?
piles-slide-hunt-change =
    Ahora ponle un montón encima en un solo reparto. Prueba con cada reparto. ¿Cuánto se mueve?
piles-slide-narrow = Cada vez menos
piles-slide-narrow-text =
    Cada reparto distribuye las cartas posibles en { $piles } montones. ¿Cuántas quedan cada vez?
piles-slide-worth = Cuánto vale una recogida
piles-slide-worth-text =
    Multiplica los montones de encima por su valor. Súmalo todo y añade 1 por la propia carta.
piles-row-deal = Reparto
piles-row-worth = Cada montón vale
piles-row-above = Montones encima
piles-slide-any = La posición que quieras
piles-slide-base = Leídas al revés, las recogidas son las cifras de { $less } en base { $piles }.
piles-slide-sizes = Otros tamaños
piles-slide-sizes-text = Cada reparto más multiplica el número de cartas por el de montones.

piles-ask-place =
    En los repartos, por orden, pones estos montones encima del suyo: { $gathers }. ¿En qué posición
    acaba la carta?
piles-ask-gathers =
    La carta debe acabar en la posición { $place }. ¿Cuántos montones van encima del suyo en cada
    reparto?
piles-ask-narrow =
    Repartes { $count } cartas en { $across } montones iguales y te señalan uno. ¿Cuántas cartas
    pueden ser la suya?
piles-ask-base = Escribe { $number } en base { $piles }.
piles-ask-size = ¿Cuántas cartas puedes usar con { $across } montones y { $times } repartos?
piles-ask-deals =
    Con { $across } montones, ¿cuántos repartos hacen falta para encontrar una carta entre
    { $count }?

piles-play-think = Piensa una carta. Luego elige su posición.
piles-play-point = Reparto { $number }: ¿en qué montón está tu carta?
piles-play-pile = Montón { $number }
piles-play-found = Esta es la carta de la posición { $number }: { $other }.
piles-play-gather =
    Quiere la posición { $number } y señala el montón marcado. ¿Cuántos montones van encima?
piles-play-deal = Reparto { $number } de { $other }
piles-play-right = Muy bien: su carta está en la posición { $number }.
piles-play-wrong = Su carta está en la posición { $number }. Las recogidas correctas: { $other }.

piles-too-many =
    { $piles } montones y { $deals } repartos necesitan { $cards } cartas, y el máximo es { $most }
piles-wrong-length =
    { $count ->
        [one] la lista tiene { $count } elemento, que no se puede repartir así
       *[other] la lista tiene { $count } elementos, que no se pueden repartir así
    }
piles-lengths = sirven estas longitudes: { $lengths }
