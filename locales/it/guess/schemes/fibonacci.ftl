fibonacci-name = le carte di Fibonacci

fibonacci-sequence =
    Parti da 1 e 2, e ogni volta somma gli ultimi due numeri per ottenere il successivo. Questi sono
    i <b>numeri di Fibonacci</b>.
fibonacci-keys =
    { $cards ->
        [one] Danno a questo mazzo la sua chiave: { $keys }.
       *[other] Danno a questo mazzo le sue chiavi: { $keys }.
    }
fibonacci-greedy =
    Ogni numero naturale si ottiene sommando numeri di Fibonacci diversi. Basta prendere ogni volta
    il più grande che ci sta. Ecco { $secret }:
fibonacci-zeckendorf =
    Questa si chiama <b>somma di Zeckendorf</b> di { $secret }. Ogni numero è stampato sulle carte
    della sua somma di Zeckendorf e su nessun’altra, quindi sommando le chiavi lo ritrovi.
fibonacci-neighbours = Mai due vicine
fibonacci-why-no-neighbours =
    Questo metodo non usa mai due chiavi vicine. La somma di due vicine è il numero di Fibonacci
    successivo: se ci stessero entrambe, al loro posto avresti preso quello.
fibonacci-theorem =
    Un numero si può formare con i numeri di Fibonacci in più modi, ma uno solo è senza chiavi
    vicine. È il teorema di Zeckendorf, e ti regala un secondo gioco. Mostra le carte in ordine.
    Dopo ogni sì sai che la carta successiva è un no, e puoi dirlo prima che il tuo amico la guardi.

fibonacci-by-hand =
    Forma con le chiavi ogni numero fino a { $max }, prendendo sempre la più grande che ci sta.
fibonacci-try-neighbours = 2 + 3 = 5. Allora perché il 5 non è sulle carte con le chiavi 2 e 3?
    .answer =
        Sono vicine. La chiave più grande che ci sta è proprio 5, quindi è solo su quella carta.
fibonacci-try-sum = Trova la somma di Zeckendorf di { $max }.
    .answer =
        { $key-count ->
            [1] È un numero di Fibonacci, quindi basta da solo.
           *[other] { $sum }.
        }
fibonacci-try-binary =
    Un mazzo binario ha le chiavi 1, 2, 4, 8 e così via. Quante carte gli servirebbero per arrivare
    a { $max }?
    .answer =
        { $fewer ->
           *[yes]
                { CAPITAL(WORDS($binary, form: "feminine")) }, mentre questo mazzo ne ha
                { WORDS($cards, form: "feminine") }. Le carte di Fibonacci sprecano ogni
                combinazione di risposte con due sì di fila.
            [no]
                { CAPITAL(WORDS($binary, form: "feminine")) }, come in questo mazzo. Nei mazzi più
                grandi, al binario ne servono meno.
        }
fibonacci-slip =
    <b>Due sì di fila.</b> Con le carte in ordine non può succedere. Mostra di nuovo quelle due.
fibonacci-credit =
    Questi numeri prendono il nome da Leonardo Pisano, detto Fibonacci, che ne scrisse nel 1202; gli
    studiosi indiani di metrica li conoscevano da secoli. Il teorema porta il nome di Édouard
    Zeckendorf, medico militare belga, anche se Gerrit Lekkerkerker lo pubblicò per primo. Le carte
    riprendono il vecchio gioco binario, di cui non conosciamo l’inventore.

fibonacci-flourish =
    Nessun segreto è su due carte vicine. Mostra quindi le carte in ordine di chiave: dopo un sì, la
    successiva è tua. Puoi usarla in due modi.
fibonacci-skip =
    <b>Saltala.</b> Buttala da parte senza mostrarla. Giureranno che hai ignorato metà delle carte.
    .said = «Mi sta già arrivando qualcosa. Questa non ci servirà.»
fibonacci-foretell =
    <b>Prevedila.</b> Tienila contro il petto, annuncia la risposta e solo dopo fai controllare.
    .said = «Non dire niente. Su questa carta <b>non</b> c’è. Guarda pure. Ho ragione?»
fibonacci-reminder = Con le carte in ordine, dopo un sì viene sempre un no.

fibonacci-pattern =
    Ogni chiave è la somma delle due precedenti, e la somma delle chiavi delle carte del <i>sì</i> è
    il segreto. Nessun numero è su due carte vicine.
fibonacci-mistake-any-keys =
    <b>«Basta che la somma delle chiavi torni.»</b> Quasi tutti i numeri si possono formare in più
    modi. Le carte usano solo quello che parte dalla chiave più grande.
fibonacci-mistake-double =
    <b>«Le chiavi raddoppiano.»</b> All’inizio sembra così. Chiedi le differenze fra una e l’altra.
fibonacci-mistake-ones =
    <b>Cominciare con due 1.</b> La successione spesso comincia così, ma una seconda carta con
    chiave 1 non servirebbe mai.
fibonacci-topics = Successioni definite per ricorrenza; numeri di Fibonacci; algoritmi greedy
fibonacci-reason =
    { $level ->
        [starter] Guarda le chiavi in ordine. Come puoi usare due chiavi per trovare la successiva?
       *[core] Nessun numero è su due carte vicine. Spiega perché.
        [extension]
            Dimostra che, tolto il più grande numero di Fibonacci che ci sta, quello subito prima
            non può più starci.
    }
    .answer =
        { $level ->
            [starter] Si sommano.
           *[core]
                La somma di due chiavi vicine è la chiave successiva, che è più grande e sarebbe
                stata presa per prima.
            [extension]
                Se ci stessero entrambi, ci starebbe anche la loro somma, che è il numero di
                Fibonacci successivo. Allora il primo non era il più grande che ci stava.
        }
