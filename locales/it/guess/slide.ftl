slide-invite = { think-of }.
slide-keep-secret = È un segreto!
slide-may-lie = Puoi mentire una volta!
slide-choose = Scegli { noun.a }
slide-verdict = Ti leggo nel pensiero…

slide-hunt = A caccia della regola
slide-notice = Che cosa notate sulle carte?
slide-swap = E se ogni { noun } rappresentasse un numero?
slide-colours =
    { $ink ->
       *[colour] Seguite i colori su una carta. Qual è la regola?
        [black] Seguite le forme su una carta. Qual è la regola?
    }
slide-one-card = Quali numeri sono su una sola carta?
slide-own-cards = Guardate bene tutte le vostre carte.
slide-count-suits = Scegliete { noun.a }. Contate ogni seme sulle sue carte.
slide-find-cards = Su quali carte c’è { entry.the }?
slide-corners = Come si può ottenere { $secret } da queste carte?
slide-test-idea =
    Provate la vostra idea con { entry.before }{ $entry }{ entry.after }. Il segreto è nella
    prossima diapositiva.

slide-halves = Ogni carta nasconde metà di ciò che si vede
slide-one-place = Alla fine resta solo il segreto.
slide-keys =
    { $subject ->
        [number] Il primo numero di ogni carta è la sua chiave
        [day] Il primo numero di ogni carta è la sua chiave
       *[other] La chiave è il numero { noun.of-the } che viene per prim{ noun.o }
    }
slide-keys-and-checks = Le carte con due o più semi hanno una chiave
slide-keys-double = Ogni chiave è il doppio della precedente
slide-keys-times = Ogni chiave è { WORDS($base) } volte la precedente
slide-keys-families = Ogni famiglia di chiavi è { $base } volte la precedente
slide-keys-own = Le chiavi non lasciano buchi
slide-keys-own-rule =
    La prima è 1. Ognuna delle altre supera al massimo di uno la somma delle precedenti.
slide-fibonacci = Le chiavi sono i numeri di Fibonacci
slide-fibonacci-rule =
    Sommate due chiavi vicine e avrete la successiva. Quindi a nessun numero servono due vicine.
slide-primes = Le chiavi sono i numeri primi e le loro potenze
slide-what-a-prime-is =
    Un numero <b>primo</b> compare in due sole tabelline, la sua e quella dell’1:
slide-what-a-power-is = Moltiplicate un primo per sé stesso e avrete le sue <b>potenze</b>:
slide-add-keys = Ecco le carte del sì. Sommate le chiavi.
slide-multiply-keys = Ecco le carte del sì. Moltiplicate le chiavi.
slide-count-keys = Per { entry.the }, la forma dice quante volte contare la chiave
slide-split = Ora al contrario: dove va il numero { $secret }?
slide-biggest-key = Qual è la chiave più grande che ci sta? Quanto rimane?
slide-biggest-key-times = Qual è la chiave più grande che ci sta? Quante volte? Quanto rimane?
slide-biggest-factor = Qual è la chiave più grande che lo divide esattamente? Dividete. Quanto fa?
slide-checks = Quali semi sono dispari sulle carte chiave con { entry.the }?
slide-checks-answer =
    { $count ->
        [0] Nessuno, quindi non va su nessuna carta di controllo.
        [one] Solo { $suits }, quindi va anche su quella carta di controllo.
       *[other] { $suits }, quindi va anche su quelle carte di controllo.
    }
slide-lie = Un bugiardo dice sì a queste. Dov’è la bugia?
slide-lie-answer = { $counts }: i semi dispari indicano la carta <b>{ $suits }</b>.
slide-catch = Scoprire la bugia
slide-notation =
    { $kind ->
        [binary] Scrivere i numeri in binario
       *[base] Scrivere i numeri in base { $base }
        [code] Scrivere i numeri in codice
        [factors] Scrivere i numeri con i fattori primi
        [keys] Dai numeri alle chiavi, e ritorno
    }
slide-written =
    { $kind ->
        [binary] In binario
       *[base] In base { $base }
        [code] Il suo codice
        [factors] In fattori primi
        [keys] Le sue chiavi
    }
slide-number = Numero
slide-to-binary =
    Fate una colonna per chiave, partendo dalla più grande. Scrivete 1 se la usate, 0 se no.
slide-to-base =
    Ogni colonna vale { WORDS($base) } volte quella alla sua destra. Scrivete quante volte usate
    ciascuna.
slide-small-base = Il piccolo { $base } in basso indica la base.
slide-to-primes =
    Dividete per il più piccolo primo che non dà resto, fino ad arrivare a 1. Poi riunite i primi
    uguali: ogni potenza è una chiave.
slide-from-columns =
    Mettete le cifre in colonna, con l’ultima a destra. Moltiplicate ognuna per la sua colonna e
    sommate.
slide-from-primes =
    L’esponente dice quante volte si ripete quel primo. Calcolate le potenze, poi moltiplicatele.
slide-reach = Fin dove arrivano le carte?
slide-reach-how = Elencate le chiavi senza superare il numero. Ogni chiave è una carta.
slide-computers = Perché lo fanno anche i computer
slide-computers-problem =
    Un graffio su un disco o un disturbo sulla linea può cambiare un 1 in uno 0. È una bugia.
slide-computers-cure =
    Perciò i computer inviano anche cifre di controllo, come le nostre carte di controllo. I conti
    dispari indicano la cifra sbagliata, che si corregge senza chiedere di nuovo.
slide-computers-credit = Richard Hamming pubblicò l’idea nel 1950.

slide-build = Costruite le vostre carte
slide-build-split = Prendete in ordine i numeri da 1 a { $last } e scomponeteli in chiavi.
slide-build-write =
    Scrivete ogni numero sulle carte delle sue chiavi. Qualche casella può restare vuota.
slide-build-write-shapes =
    Scrivete ogni numero sulle carte delle sue chiavi, dentro la forma giusta.
slide-build-checks = Contate i suoi semi. Scrivetelo sulla carta di controllo di quelli dispari.
slide-build-test = Provate le carte con un’altra coppia. Se non funzionano, scovate l’errore!
slide-yes-key = S
slide-no-key = N
