prime-name = le carte dei numeri primi

prime-blocks =
    Un <b>numero primo</b> è un numero naturale maggiore di 1 divisibile solo per 1 e per sé stesso.
    I primi sono i mattoni della moltiplicazione: ogni numero naturale maggiore di 1 è primo o è un
    prodotto di primi, <i>in un solo modo</i> se non badi all’ordine. È l’<b>unicità della
    scomposizione in fattori primi</b>. Per esempio:
prime-by-itself = { $secret } è primo, quindi è già un mattone.
prime-pieces =
    Moltiplica prima fra loro i mattoni uguali, così 2 × 2 conta come un solo pezzo, 4. Questi pezzi
    sono le chiavi, quindi { $secret } è { $where }. Nessun altro numero ha proprio quei pezzi, e
    moltiplicandoli lo ricostruisci.
prime-powers = Perché le potenze dei primi hanno carte tutte loro
prime-exact-power =
    Immagina che ci sia solo una carta per ogni primo, con tutti i suoi multipli. Allora 2 e
    2<sup>2</sup> darebbero le stesse risposte, e non potresti distinguerli. Devi sapere <i>quante
    volte</i> compare ogni primo. Perciò ogni potenza di un primo ha una carta, e un numero va sulla
    carta della potenza esatta che contiene.
prime-twelve =
    Ecco perché 12 = 2<sup>2</sup> × 3 è { $where }, e non sulla carta con chiave 2, anche se è
    pari.
prime-no-card = Il numero senza carte
prime-one =
    Il numero 1 non ha fattori primi, quindi non compare da nessuna parte. Se il tuo amico dice no a
    tutte le carte, il suo segreto è 1.
prime-nobody = Perché nessuno lo porta in scena
prime-never-run-out = A ogni primo serve una carta, e i primi non finiscono mai.
prime-against-binary =
    { $fewer ->
       *[yes]
            Questo mazzo usa { cards } per arrivare a { $max }, mentre quello binario ne usa
            { WORDS($binary, form: "feminine") }.
        [no]
            Questo mazzo usa { cards } per arrivare a { $max }, e per un intervallo più ampio ne
            servono molte di più.
    }
prime-lone-cards =
    { $cards ->
        [one]
            Per di più, una carta contiene un solo numero, e chiedere «È { $key }?» non è certo
            leggere nel pensiero.
       *[other]
            Per di più, { cards } contengono un solo numero, e chiedere «È { $key }?» non è certo
            leggere nel pensiero.
    }
prime-poor-magic = Come magia vale poco, ma mostra benissimo come sono fatti i numeri.

prime-by-hand-take =
    Prendi una carta per ogni primo o potenza di un primo fino a { $max }: { $keys }.
prime-by-hand-split =
    Salta l’1. Scomponi ogni altro numero in fattori primi, poi moltiplica fra loro i fattori
    uguali.
prime-by-hand-write = Scrivi il numero sulla carta di ogni pezzo. Dovresti ottenere:
prime-try-both = Un numero può essere sia sulla carta con chiave 2 sia su quella con chiave 4?
    .answer =
        No. La prima dice che il 2 compare esattamente una volta, la seconda che compare esattamente
        due volte.
prime-try-one-card = Quali numeri sono su una sola carta?
    .answer = Le chiavi stesse: i primi e le loro potenze.
prime-try-most =
    Su quante carte, al massimo, compare uno stesso numero? Trova il più piccolo che ci riesce.
    .answer = { CAPITAL(WORDS($key-count, form: "feminine")) }. Il più piccolo è { $sum }.
prime-slip-added = <b>Hai sommato.</b> Con queste carte le chiavi si moltiplicano.
prime-slip-divide =
    <b>Ha risposto a «È divisibile?».</b> Deve cercare il suo numero sulla carta, non fare calcoli.
prime-credit =
    Le proprietà dei primi su cui si basano queste carte sono negli <i>Elementi</i> di Euclide, del
    300 a.C. circa. Carl Friedrich Gauss enunciò e dimostrò l’unicità della scomposizione nel 1801.
    Le carte riprendono il vecchio gioco binario, di cui non conosciamo l’inventore.

prime-flourish =
    Nessuno ha la pazienza di guardare { cards } una per una. Stendile sul tavolo, o distribuiscile
    fra il pubblico, e chiedi solo quelle che contengono { noun.the }. Ne avrai al massimo
    { WORDS($most, form: "feminine") }. Se non ne trovano nessuna, è { entry.the }, e hai fatto un
    miracolo.

prime-pattern =
    Le chiavi sono i primi e le loro potenze, e il prodotto delle chiavi delle carte del <i>sì</i> è
    il segreto. Ogni numero su una carta è multiplo della sua chiave, ma non tutti i multipli ci
    sono.
prime-mistake-even =
    <b>«Tutti i pari sono sulla carta del 2.»</b> Ci sono solo quelli con esattamente un fattore 2.
    Chiedi dov’è finito il 4.
prime-mistake-one =
    <b>«1 è primo.»</b> Se lo fosse, lo si potrebbe usare quante volte si vuole, e la scomposizione
    non sarebbe unica.
prime-mistake-power =
    <b>«2<sup>3</sup> fa 6.»</b> Fai scrivere i fattori per esteso prima di usare le potenze.
prime-topics = Multipli, divisori e numeri primi; scomposizione in fattori primi e potenze
prime-reason =
    { $level ->
        [starter]
            Guarda una carta con più di un numero. Che legame c’è fra i suoi numeri e la sua chiave?
       *[core] 4 non è primo. Spiega perché gli serve una carta tutta sua.
        [extension]
            Spiega perché nessun numero fisso di queste carte può coprire tutti i numeri naturali.
    }
    .answer =
        { $level ->
            [starter] Sono tutti nella tabellina della chiave.
           *[core]
                Senza quella carta, 2 e 4 darebbero le stesse risposte. Dobbiamo sapere quante volte
                compare ogni primo.
            [extension]
                Ogni primo è sulla sua carta e su nessun’altra, quindi ognuno richiede una carta
                nuova, e i primi sono infiniti.
        }
