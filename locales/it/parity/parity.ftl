parity-name = La tessera girata
parity-lead = Mentre non guardi viene girata una tessera, e tu la trovi a colpo d’occhio.
parity-effect =
    Uno spettatore forma un quadrato di tessere, chiare o scure a piacere. Tu ne aggiungi alcune,
    per renderlo più difficile. Mentre sei di spalle ne gira una, e tu la indichi subito.
parity-invite = Gira una tessera di nascosto. Il mago la troverà?
parity-rule =
    Ogni riga e ogni colonna riceve un numero pari di tessere scure. Zero è pari. Girare una tessera
    rende dispari una riga e una colonna.
parity-why =
    Girare una tessera cambia di uno il numero di tessere scure nella sua riga e nella sua colonna.
    Queste due file diventano dispari, e si incrociano in una sola tessera.
parity-credit = Il gioco è noto grazie a CS Unplugged, di Tim Bell, Ian Witten e Mike Fellows.

parity-step-lay = Fai disporre { $side } righe di { $side } tessere, da un lato qualsiasi.
parity-step-rows =
    Aggiungi una tessera in fondo a ogni riga: scura se la riga ha un numero dispari di tessere
    scure, altrimenti chiara.
parity-step-columns =
    Aggiungine una allo stesso modo sotto ogni colonna, compresa la nuova. Ora ogni fila ha un
    numero pari di tessere scure.
parity-step-turn = Voltati mentre lo spettatore gira una sola tessera, a sua scelta.
parity-step-find =
    Trova la riga e la colonna con un numero dispari di tessere scure. La sua tessera è dove si
    incrociano.
parity-figure-laid = Il suo quadrato
parity-figure-added = Con le tue tessere
parity-figure-turned = Con una girata
parity-figure-rows = Righe di tessere, con 1 per le scure e 0 per le chiare: { $rows }
parity-about-tiles = Tessere a due facce
parity-about-folded = Piega ogni tessera sui trattini e incollala
parity-home =
    Usa { $tiles } monete: testa vale scuro. Oppure colora da un lato dei quadratini di carta.

parity-patter-open = «Disponile come vuoi. Fai più confusione che puoi.»
parity-patter-add =
    Aggiungi le tue tessere in fretta, come a caso. Conta le scure a due a due, e guarda se ne
    avanza una.
parity-patter-harder = «Così è troppo facile da ricordare. Lo faccio più grande.»
parity-patter-end = «Girane una sola, e lasciala dritta. Una tessera toccata resta calda… questa.»
parity-again = Prima rigira la sua tessera, così ogni fila torna pari. Poi puoi ripetere subito.
parity-mishap-corner =
    Se la tessera d’angolo va bene per la colonna ma non per la riga, hai contato male. Controlla
    ogni fila prima di voltarti.
parity-mishap-two =
    Se due righe o due colonne sono dispari, ha girato più di una tessera. Diglielo, e fagliele
    rimettere a posto.
parity-mishap-none =
    Se tutte le file sono pari, forse non ha girato nulla. Dillo: stupisce altrettanto.

parity-aim-most = Quasi tutti sanno rendere pari ogni fila e trovare una tessera girata.
parity-aim-some =
    Alcuni sanno spiegare quali errori si trovano, quali si notano soltanto e quali sfuggono.
parity-perform =
    Fissa le tessere grandi alla lavagna con calamite o gommini adesivi. Fai formare il quadrato
    agli alunni. Esegui due volte, rigirando la tessera tra l’una e l’altra.
parity-hunt =
    Le coppie ritagliano, piegano e incollano 16 tessere piccole. Contano le scure in ogni fila dei
    quadrati della diapositiva.
parity-found =
    Ogni riga e ogni colonna ha un numero pari di tessere scure, finché non se ne gira una.
parity-explain =
    Completate insieme un quadrato, poi trovate una tessera girata. In coppia si esibiscono a turno,
    partendo da 3 righe di 3.
parity-deepen =
    Scrivi 1 per le scure e 0 per le chiare. Le tessere aggiunte sono bit di parità, con cui un
    computer controlla ciò che riceve.
parity-build = Le coppie girano due, tre e quattro tessere, cercando di ingannare il mago.
parity-further =
    Chiedi quanti bit in più bastano per trovare un errore. La prossima lezione sono le carte di
    Hamming, che scoprono una bugia.
parity-mistake =
    Gli alunni pensano che zero non sia pari, o che non si possano girare le tessere aggiunte.
parity-support =
    Comincia da una sola riga. Fai mettere le tessere scure a coppie, per vedere se ne avanza una.
parity-challenge =
    Dimostra che la tessera d’angolo va sempre bene sia per la riga sia per la colonna.
parity-topics = Numeri pari e dispari, conteggio dei casi, ricerca di errori nei dati.
parity-plenary = Il gioco funziona anche se viene girata la tessera d’angolo che avete aggiunto?
    .answer = Sì. L’ultima riga e l’ultima colonna diventano dispari, e si incrociano nell’angolo.
parity-reason =
    { $level ->
        [extension]
            Spiega perché due tessere girate si notano sempre, ma non si possono mai individuare.
       *[other] Come fa il mago a sapere quale tessera è stata girata?
    }
    .answer =
        { $level ->
            [extension]
                Due tessere differiscono per riga o per colonna, quindi almeno due file sono
                dispari. Un’altra coppia di tessere renderebbe dispari le stesse file.
           *[other]
                Ogni fila era pari. Diventano dispari solo la riga e la colonna della tessera
                girata, che si incrociano proprio lì.
        }

parity-slide-hunt = Che cosa hanno in comune?
parity-slide-hunt-text =
    Il mago ha completato questi quadrati. Contate le tessere scure di ogni riga e colonna.
parity-slide-even = Rendete pari ogni fila
parity-slide-even-text =
    Un numero pari forma coppie senza avanzi: 0, 2, 4, 6. Quali tessere dobbiamo aggiungere?
parity-slide-find = Quale tessera è stata girata?
parity-slide-bits = Come i computer trovano gli errori
parity-slide-bits-text =
    Un computer invia 1 per scuro e 0 per chiaro. Aggiunge un <b>bit di parità</b> per avere un
    numero pari di 1. Se ne arriva un numero dispari, c’è un errore.
parity-slide-cost =
    A un quadrato serve una tessera in più per ogni riga, una per ogni colonna e una per l’angolo.
parity-slide-turns = Più tessere girate
parity-slide-turns-text =
    Girate due tessere, poi tre, poi quattro. Il mago se ne accorge? Riesce a trovarle?
parity-turned = Tessere girate
parity-ways = Modi
parity-shows = Che cosa vede il mago
parity-shows-one = La trova sempre
parity-shows-two = Le nota sempre, non le trova mai
parity-shows-three = Le nota sempre, ma in { $count } casi sembrano una
parity-shows-four = In { $count } casi nulla: i vertici di un rettangolo
parity-slide-hamming =
    Richard Hamming trovò un modo più economico: 3 bit in più trovano un errore tra 7. Si può
    perfino scoprire una bugia.

parity-ask-row = Rendi pari il numero di tessere scure. L’ultima deve essere scura o chiara?
parity-dark = Scura
parity-light = Chiara
parity-ask-complete =
    Colora alcune tessere tratteggiate, in modo che ogni riga e colonna abbia un numero pari di
    scure.
parity-ask-find = Ogni fila era pari, poi è stata girata una tessera. Cerchiala.
parity-found-at = Riga { $row }, colonna { $column }
parity-ask-bit = Aggiungi un bit di parità, per avere un numero pari di 1: { $bits }
parity-ask-cost =
    Uno spettatore dispone { $count } righe di { $count } tessere. Quante ne aggiunge il mago?
parity-ask-hide =
    Ogni fila era pari, poi sono state girate tre tessere. Cerchiane un’altra da girare, perché non
    si veda nulla.
parity-ask-rectangles =
    Un quadrato completo ha { $count } righe di { $count } tessere. In quanti modi se ne possono
    girare quattro senza che si veda?

parity-play-lay = Premi le tessere per fare un disegno qualsiasi.
parity-play-ready = Fatto
parity-play-turn = Ne ho aggiunte alcune, e non sto guardando. Gira una tessera.
parity-play-found = Hai girato: riga { $number }, colonna { $other }.
parity-play-add = Premi le tessere rotonde finché ogni fila ha un numero pari di scure.
parity-play-odd = File ancora dispari: { $number }
parity-play-find = Una tessera è stata girata. Premila.
parity-play-right = Complimenti: è proprio quella.
parity-play-wrong = Era in riga { $number }, colonna { $other }, dove si incrociano le file dispari.
parity-play-dark = Riga { $number }, colonna { $other }: scura
parity-play-light = Riga { $number }, colonna { $other }: chiara
