chart-title = Quante carte?
chart-lead = «Indovina il mio numero» funziona in ogni base. Qual è la migliore?
chart-places =
    In base <i>b</i>, una carta chiede se in una posizione del numero segreto c’è una certa cifra.
    Per la cifra 0 non serve una carta, quindi ogni posizione richiede <i>b</i> − 1 carte. Una base
    più grande ha meno posizioni, ma più carte per ciascuna. Se il segreto più grande, <i>n</i>, ha
    <i>d</i> cifre in base <i>b</i>, allora:
chart-cards-formula = carte = (<i>b</i> − 1) × <i>d</i>
chart-turned-round =
    Viceversa, <i>N</i> carte riempiono <i>k</i> posizioni, dove <i>k</i> è <i>N</i> : (<i>b</i> −
    1) arrotondato per difetto:
chart-range-formula = segreto più grande = <i>b</i><sup><i>k</i></sup> − 1

chart-theorems = Due teoremi
chart-theorem-one =
    <b>Teorema 1.</b> Nessuna base richiede meno carte della base 2. Pareggia solo la base 3, quando
    il segreto più grande è { $ties }.
chart-theorem-two =
    <b>Teorema 2.</b> Con qualsiasi numero di carte, la base 2 arriva più lontano di ogni altra
    base.
chart-proof =
    Ecco perché il binario è imbattibile. Ogni carta raddoppia i modi di rispondere: con <i>N</i>
    carte ci sono 2<sup><i>N</i></sup> combinazioni di risposte, e ogni segreto deve avere la sua.
    Il binario le usa tutte, lasciando «no a tutto» per lo zero. Le altre basi sprecano ogni
    combinazione con due sì nella stessa posizione.

chart-surprise = La sorpresa del numero { $max }
chart-reversal =
    Una base più grande non sempre richiede più carte. Per arrivare a { $max }, in base 4 servono
    { $in-four } carte, ma in base 5 ne bastano { $in-five }. Il motivo è che { $max } è
    4<sup>2</sup>: la base 4 ha appena dovuto aprire una terza posizione, mentre alla base 5 ne
    bastano ancora due.

chart-really = La formula e le carte che servono davvero
chart-empty-cards =
    La formula conta tutte le carte della posizione più alta, anche quelle senza numeri. Nessuno
    stampa una carta vuota, quindi il valore reale può essere minore. Eccoli entrambi, per segreti
    fino a { $max }:
chart-row-base = Base
chart-row-formula = Con la formula
chart-row-really = Davvero necessarie
chart-real-ties =
    Anche contando così la base 2 resta imbattuta, ma la base 3 pareggia più spesso: a { $ties }. I
    grafici mostrano la formula.
chart-credit =
    Le formule, i teoremi e la scelta dei grafici vengono dall’articolo di Guglielmo Vesco <i>Guess
    my number! From binary magic to general bases</i> (arXiv:2510.01844).

chart-line = base { $base }
chart-needs = la base { $base } ne richiede { $count }.
chart-reaches = la base { $base } arriva a { $max }.
chart-cards-axis = Carte necessarie

chart-by-range = Carte necessarie al crescere dell’intervallo
    .axis = Segreto più grande, n (scala logaritmica)
    .described =
        Grafico a gradini delle carte in funzione del segreto più grande, da 1 a { $max }. A
        { $max }:
    .caption =
        Ogni linea sale di un gradino alle potenze della sua base. Nessuna scende sotto la base 2.
        Le linee che si sovrapporrebbero sono disegnate un po’ distanziate.

chart-by-cards = Fin dove si arriva con un dato numero di carte
    .across = Numero di carte, N
    .up = Segreto più grande (scala logaritmica)
    .described =
        Grafico a gradini del segreto più grande in funzione delle carte, da 1 a { $count }. Con
        { $count } carte:
    .caption =
        Ogni riga della griglia vale dieci volte quella sotto. Una linea comincia quando le carte
        bastano a riempire una posizione.

chart-by-base = Carte necessarie, base per base
    .panel = Segreti fino a { $max }
    .axis = Base, b
    .described = Per segreti fino a { $max }:
    .caption =
        Queste nove linee sono così simili che ognuna ha il suo riquadro. Un punto vuoto indica una
        base che richiede meno carte della precedente.
