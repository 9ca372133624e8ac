force-name = El total de la suerte
force-lead = Eligen números libremente, y el total es el que habías predicho.
force-effect =
    Dejas en la mesa una predicción doblada. Un espectador rodea { $side } números de una
    cuadrícula, siempre a su gusto, y los suma. El total es { $total }, igual que tu predicción.
force-invite = Elige los números que quieras. El total ya está predicho.
force-rule =
    Cada número de la cuadrícula es un número oculto de su fila más otro de su columna. Se rodea un
    número de cada fila y de cada columna.
force-why =
    La cuadrícula es una tabla de sumar con las cabeceras borradas. Los números rodeados usan una
    vez cada fila y cada columna, así que siempre suman lo mismo que las cabeceras ocultas.
force-credit =
    Walter Gibson publicó la idea en 1938, y Maurice Kraitchik en 1942. Martin Gardner la popularizó
    en 1957.

force-step-predict =
    Escribe { $total } en un papel, o usa la predicción impresa. Dóblala y déjala a la vista.
force-step-ring = Pide que rodee un número cualquiera y tache los demás de su fila y de su columna.
force-step-repeat =
    Que repita con cualquier número sin rodear ni tachar, hasta tener { $side } rodeados.
force-step-add = Que sume los números rodeados y luego abra tu predicción.
force-on-card =
    Rodea un número. Tacha el resto de su fila y su columna. Sigue hasta que no quede ninguno y suma
    los rodeados.
force-foretold = Tus números sumarán
force-about = Cuadrículas de números
force-figure-rows = Una cuadrícula con estas filas: { $rows }
force-secret = <b>El secreto.</b> El total siempre es { $total }: escríbelo antes de empezar.
force-home = Copia esta cuadrícula cada vez que hagas el truco, o marca los números con botones.

force-patter-open = «Antes de conocerte, escribí algo. No volveré a tocarlo».
force-patter-choose =
    «Rodea un número. ¿Seguro? Puedes cambiar de idea. Pues su fila y su columna desaparecen para
    siempre».
force-patter-last =
    Al final solo queda un número por rodear. Di que es el que le ha dejado el destino. Que otra
    persona compruebe la suma.
force-patter-room =
    Para toda una sala, da a cada invitado una cuadrícula distinta. Que todos digan su total a la
    vez.
force-patter-end =
    «Una sola decisión distinta, y tendrías otros números. ¿Cuál es tu total? Lee mi predicción».
force-again =
    No lo repitas con el mismo total, y recoge la cuadrícula al acabar. Un segundo intento lo
    delata.
force-mishap-sum =
    Si el total está mal, repasa la suma con el espectador antes de abrir la predicción.
force-mishap-line =
    Si dos números rodeados comparten fila o columna, uno debía estar tachado. Pide que elija otro
    en su lugar.

force-aim-most = La mayoría sabe hallar la tabla de sumar oculta y predecir con ella el total.
force-aim-some = Algunos saben crear una cuadrícula para cualquier total y demostrar que funciona.
force-perform =
    Escribe { $total } en un papel y dóblalo. Muestra la cuadrícula de la diapositiva, y que cada
    número lo elija un alumno distinto.
force-hunt =
    Cada pareja tiene una cuadrícula distinta. Rodean números a lápiz de varias formas y comparan
    una fila con otra.
force-found =
    El total siempre es { $total }, y la diferencia entre dos filas es igual en todas las columnas.
force-explain =
    Completa con la clase una tabla de sumar y borra sus cabeceras. Relaciona cada número rodeado
    con sus dos cabeceras.
force-deepen =
    Recupera las cabeceras de una cuadrícula y halla un número que falta con la diferencia entre dos
    filas.
force-build =
    Crean una cuadrícula para un total propio, como la edad de un familiar, y la prueban con un
    compañero.
force-further =
    Cuentan las formas de elegir. Los mayores demuestran el truco con letras en las cabeceras.
force-mistake =
    Toman dos números de una fila, o creen que unas pruebas demuestran que siempre funciona.
force-support = Usa una cuadrícula de 3 filas con números pequeños, y deja las cabeceras a la vista.
force-challenge =
    Demuestra que sirve cualquier bloque de 4 por 4 fechas de un calendario. ¿Cuál es su total?
force-topics = Suma y resta, sumar en cualquier orden y demostración con letras.
force-plenary = Sumas 1 a cada número de la fila de arriba. ¿Qué le pasa al total?
    .answer = Aumenta en 1, porque en esa fila se rodea exactamente un número.
force-reason =
    { $level ->
        [extension]
            Una cuadrícula tiene cabeceras de fila <i>a</i>, <i>b</i>, <i>c</i> y de columna
            <i>x</i>, <i>y</i>, <i>z</i>. Demuestra que toda forma de elegir da el mismo total.
       *[other] ¿Por qué el total es el mismo, se rodeen los números que se rodeen?
    }
    .answer =
        { $level ->
            [extension]
                Cada número rodeado es una letra de fila más una de columna, y cada letra se usa una
                vez. En cualquier orden, la suma es <i>a</i> + <i>b</i> + <i>c</i> + <i>x</i> +
                <i>y</i> + <i>z</i>.
           *[other]
                Se rodea un número por fila y por columna, así que cada cabecera oculta se suma
                justo una vez.
        }

force-slide-hunt = Intenta ganar a la cuadrícula
force-slide-hunt-text =
    Prueba tres veces. Luego compara dos filas, columna a columna. ¿Qué observas?
force-slide-table = Una tabla oculta
force-slide-table-text = Suma la cabecera de cada fila a la de cada columna.
force-slide-total = Cada cabecera, una vez
force-slide-total-text = ¿Qué cabeceras forman cada número rodeado?
force-slide-gaps = Halla lo oculto
force-slide-gaps-text = La diferencia entre dos filas es igual en cada columna. ¿Qué número falta?
force-slide-headings =
    Para hallar cabeceras, da un 0 a la fila de arriba. Sus números son las cabeceras de las
    columnas.
force-slide-make = Crea la tuya
force-slide-make-text =
    Elige seis números que sumen tu total. Úsalos de cabeceras, completa la tabla y cópiala sin
    ellos.
force-slide-ways = ¿De cuántas formas?
force-slide-ways-text =
    Con 3 filas, hay 3 opciones en la de arriba. Quedan 2 en la siguiente y 1 en la última.
force-slide-letters = Con letras

force-ask-ring = Rodea un número de cada fila, sin repetir columna. ¿Cuánto suman?
force-ask-fill = Completa la tabla de sumar.
force-ask-total =
    Las cabeceras de las filas son { $rows }. Las de las columnas, { $columns }. ¿Qué total dará la
    cuadrícula?
force-ask-missing = Esta cuadrícula siempre da el mismo total. ¿Qué número falta?
force-ask-headings = Halla las cabeceras ocultas.
force-ask-make = Crea una tabla que siempre dé { $target }.
force-any-headings = Seis cabeceras cualesquiera que sumen { $target }, con la tabla completa.
force-ask-ways =
    ¿De cuántas formas se pueden elegir los números con { $count } filas y { $count } columnas?

force-play-ring = Mi predicción está sellada. Pulsa un número de los que quedan.
force-play-open = Abrir la predicción
force-play-add = Suma tus números.
force-play-foretold = Mi predicción: { $number }.
force-play-practise = Aquí tienes otra cuadrícula. ¿Qué total predices?
force-play-hint = Suma un número de cada fila y de cada columna.
force-play-right = Muy bien: siempre da { $number }.
force-play-wrong = Siempre da { $number }.

force-too-small =
    una cuadrícula de { $side } filas no puede dar { $total }: su total mínimo es { $least }
force-too-few =
    no hay bastantes cuadrículas distintas que den { $total } para hacer { $count } juegos
force-larger-total = elige un total mayor o menos juegos
