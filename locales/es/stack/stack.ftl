stack-name = La baraja telepática
stack-lead =
    Se corta la baraja, { $spectators } personas toman una carta cada una y tú las adivinas todas.
stack-effect =
    Los espectadores cortan cuanto quieran una baraja de { $cards } cartas, y { $spectators } de
    ellos toman una cada uno. Pides a algunos que se levanten, para concentrarte mejor. Luego
    nombras todas sus cartas.
stack-invite = Corta la baraja y toma unas cartas. ¿Las adivinará todas el mago?
stack-rule =
    Las cartas forman un círculo, y cortar solo cambia dónde empieza. Escribe 1 para de pie y 0 para
    sentado. En sentido horario, cada patrón aparece una sola vez.
stack-why =
    Cada una de las { $spectators } personas se levanta o no, lo que da { $cards } patrones. El
    orden de la baraja contiene cada patrón una vez, así que el patrón te dice por dónde se cortó.
stack-credit =
    Charles Jordan inventó el truco. Estos círculos llevan el nombre de Nicolaas de Bruijn, y esta
    versión sigue a Persi Diaconis y Ron Graham.

stack-step-order =
    Pon las cartas en el orden indicado, boca abajo, con la primera arriba. No las mezcles nunca.
stack-step-cut = Deja que corten cuanto quieran, pasando abajo la parte de arriba.
stack-step-take =
    Que { $spectators } personas tomen por turno la carta de arriba, de tu izquierda a tu derecha.
    Numéralas desde el 1 en ese orden.
stack-step-read =
    Mira quiénes se levantan y busca sus números en la chuleta. Da las cartas de todos, desde tu
    izquierda.
stack-say-stand =
    { $kind ->
        [red] «Levántate si tu carta es de corazones o de diamantes».
        [animal] «Levántate si tienes un animal».
       *[own] «Levántate si tu carta es de este tipo: { $heading }».
    }
stack-like = el mismo que { $first }
stack-crib = Numéralos desde tu izquierda, en el orden en que tomaron carta.
stack-standing = De pie
stack-their-cards = Sus cartas
stack-order = El orden de las cartas
stack-order-lead = Lee fila por fila. La primera carta es la de arriba con la baraja boca abajo.
stack-ordinary = Con una baraja de póquer, saca estas cartas y guarda las demás.
stack-figure-people = Una fila de personas, con 1 para de pie y 0 para sentado: { $marks }
stack-figure-circle = Un círculo que se lee desde arriba en sentido horario: { $marks }
stack-figure-graph = Cuatro puntos, 00, 01, 10 y 11, unidos por ocho flechas.
stack-home = Recorta estas ocho cartas y mantenlas en este orden. Sirven para tres personas.

stack-patter-open =
    «Corta la baraja y pásala. Corta otra vez. Nadie puede saber qué hay arriba ahora».
stack-patter-muddle =
    «Mira tu carta y piensa en ella con fuerza. No, son demasiados pensamientos a la vez».
stack-patter-read =
    Lleva la chuleta en una libreta y léela mientras finges anotar tus impresiones. Nombra primero
    las cartas de quienes están sentados, y ve más despacio en la última.
stack-again =
    Recoge las cartas de tu derecha a tu izquierda, poniendo cada una boca abajo sobre la baraja.
    Así queda otra vez en orden.
stack-mishap-dropped =
    Si la baraja se cae o se mezcla, no sigas con ella. Pasa a una de repuesto o a otro truco, y
    ordénala después.
stack-mishap-stander =
    Si alguien se levanta o se queda sentado por error, la chuleta da otras cartas. Pregunta antes:
    «¿Todos seguros?». Si fallas una carta, pide a esa persona que enseñe la suya y busca la línea
    de la chuleta que la tiene en su puesto. Nombra las demás según esa línea.
stack-mishap-reversed =
    Si las cartas fallan sin que nadie se equivoque, comprueba que has numerado desde quien tomó la
    primera.

stack-aim-most =
    La mayoría sabe enumerar los patrones de tres y adivinar cartas con un círculo de ocho.
stack-aim-some = Algunos saben construir un círculo así y explicar qué tamaño puede alcanzar.
stack-perform =
    Ordena la baraja antes de la sesión. Haz el truco a { $spectators } alumnos en fila, con la
    chuleta dentro de un libro.
stack-hunt =
    Cada pareja recorta ocho cartas y las separa en dos tipos. Enumeran los patrones que pueden
    formar tres personas y ven qué le hace un corte a un círculo de cartas.
stack-found = Hay ocho patrones, y cortar nunca cambia el orden en el círculo.
stack-explain =
    Lee cada tres marcas seguidas del círculo y márcalas en la lista. Luego ve de un patrón a su
    posición.
stack-deepen = Cuenta los patrones para dos, tres, cuatro y cinco personas.
stack-build =
    Cada pareja construye su círculo de ocho, escribe su chuleta y hace el truco a otros tres.
stack-further = Los mayores ven el círculo como un recorrido por todas las flechas de un grafo.
stack-mistake = Olvidan los patrones que siguen tras la última carta, o leen el círculo al revés.
stack-support = Empieza con cuatro cartas y dos personas: 0, 0, 1, 1.
stack-challenge = Construye un círculo de dieciséis para cuatro personas.
stack-topics = Enumeración de casos, potencias de 2, patrones binarios y grafos.
stack-plenary =
    Con tres personas de pie o sentadas, ¿podrías adivinar las cartas de una baraja de nueve?
    .answer = No. Solo hay ocho patrones, así que dos posiciones de la baraja compartirían uno.
stack-reason = ¿Por qué cada patrón debe aparecer una sola vez en el círculo?
    .answer =
        Un patrón repetido valdría para dos posiciones, y el mago no sabría qué cartas han tomado.

stack-slide-hunt = De pie o sentados
stack-slide-hunt-list =
    Escribe 1 para de pie y 0 para sentado. Anota todos los patrones que pueden formar tres
    personas.
stack-slide-hunt-cut =
    Pon tus ocho cartas en círculo. Recógelas en orden, corta y colócalas otra vez. ¿Qué ha
    cambiado?
stack-slide-window = Lee el círculo
stack-slide-window-text =
    Empieza donde quieras y lee tres marcas en sentido horario. ¿Se repite algún patrón?
stack-slide-patterns = Más personas, más cartas
stack-slide-patterns-text = Cada persona más duplica el número de patrones.
stack-people = Personas
stack-patterns = Patrones
stack-slide-circle = Construye un círculo de ocho
stack-slide-circle-text =
    Empieza con 0, 0, 0. Añade un 1 si así las tres últimas marcas forman un patrón nuevo; si no, un
    0. Para al tener ocho.
stack-slide-graph = Un paseo por un grafo
stack-slide-graph-text =
    Cada patrón es una flecha de sus dos primeras marcas a las dos últimas. Un recorrido que usa
    cada flecha una vez da un círculo.

stack-ask-read =
    Empieza en la posición { $place } y lee tres marcas en sentido horario. ¿Cuál es el patrón?
stack-ask-locate = Tres personas forman el patrón { $marks }. ¿En qué posición empieza?
stack-ask-patterns = ¿Cuántos patrones pueden formar { $count } personas, de pie o sentadas?
stack-ask-people = ¿Cuántas personas hacen falta para una baraja de { $count } cartas?
stack-ask-finish = Completa los huecos para que cada patrón de tres aparezca una vez en el círculo.
stack-ask-follow = En el grafo, ¿qué dos flechas pueden ir justo después de { $marks }?

stack-play-cut = Corta la baraja cuantas veces quieras.
stack-play-cut-button = Cortar
stack-play-cuts = Cortes: { $number }
stack-play-take = Tomar las cartas
stack-play-stand = Pulsa las cartas de quienes se levantan.
stack-play-ready = Léenos la mente
stack-play-named = Por quienes están de pie, digo: { $number }.
stack-play-slip = Alguien se levantó o se quedó sentado por error. Las cartas eran: { $number }.
stack-play-practise = De pie: { $number }. Usa la chuleta. ¿Qué carta tiene la persona { $other }?
stack-play-right = Muy bien. Tienen: { $number }.
stack-play-wrong = Esa no. Tienen: { $number }.

stack-needs-kinds = este truco necesita dos tipos de carta, como animales y frutas
stack-two-columns = indica una lista con dos columnas, una por tipo
stack-two-folders = pon las imágenes en dos subcarpetas, una por tipo
stack-wrong-shape = hay { $first } de un tipo y { $second } del otro
stack-shapes = pon 4 de cada tipo para 3 espectadores, 8 para 4, o 16 para 5
