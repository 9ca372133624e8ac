modular-name = le carte dei resti

modular-disguise =
    Ogni carta divide in segreto per un suo numero, e le forme sono i <b>resti</b>. Se non c’è
    resto, il numero non è sulla carta. Ecco { $secret }:
modular-keys =
    La chiave di una forma dà il resto di quella forma sulla sua carta, e nessun resto sulle altre.
    Così, sommando le chiavi, ogni resto va a posto senza guastare gli altri. { $modulus } è
    multiplo del divisore di ogni carta, quindi nemmeno toglierlo cambia i resti:
modular-theorem =
    Due numeri minori di { $modulus } non danno mai gli stessi resti, perché i divisori non hanno
    fattori comuni. È il <b>teorema cinese del resto</b>.
modular-by-hand =
    Prendi { cards }, per le chiavi { $keys }. Dividi ogni numero fino a { $max } come dice la prima
    tabella, e scrivilo nella forma del suo resto. Metti per prima la chiave di ogni forma. Dovresti
    ottenere la seconda tabella.
modular-slip =
    <b>Il risultato è troppo grande.</b> Forse devi togliere { $modulus } più di una volta.
modular-credit =
    L’indovinello del numero da trovare dai suoi resti è nel <i>Sunzi Suanjing</i>, un libro cinese
    di circa 1500 anni fa. Qin Jiushao diede il metodo generale nel 1247.

modular-flourish =
    Puoi farlo anche senza carte. Chiedi il resto della divisione per il divisore di ogni carta, e
    somma le stesse chiavi.
modular-script-glimpse =
    Impara le chiavi dal promemoria, così ti basta sapere quale carta ha in mano. Poi guardalo negli
    occhi.
modular-script-total =
    Somma man mano e togli { $modulus } appena puoi, così il totale resta piccolo.
modular-script-mend-sum =
    Se hai già dato la risposta sbagliata, chiedi quella giusta. Cercala su una carta alla volta, e
    fermati a quella su cui ha sbagliato.

modular-method-digits =
    { $shown ->
       *[yes] Anche ogni forma ha una chiave: il primo numero in quella forma sulla carta.
        [no] Anche ogni forma ha una chiave. Per { $counts }, nell’ordine, sono: { $table }.
    } Per ogni carta che contiene { noun.secret }, somma la chiave della forma che ti dice. Poi
    togli { $modulus } finché puoi.
modular-method-digit = { hue.a }
modular-explain-add = Somma i valori delle risposte, e togli { $modulus } finché puoi:
modular-young-add =
    Anche ogni forma ha la sua chiave. Cerca nella tabella le chiavi delle forme del tuo amico e
    sommale. Togli { $modulus } finché puoi. Hai scoperto il segreto!
modular-young-why-keys =
    Ogni carta divide un numero in gruppi, e la forma mostra quanto avanza. Qui non ci sono due
    numeri con gli stessi avanzi su tutte le carte.
modular-home-why-add =
    Ogni carta divide per un suo numero, e la forma mostra il resto. Due numeri minori di
    { $modulus } non danno mai gli stessi resti, e la somma delle chiavi dà proprio quelli indicati.

modular-slide-keys = Ogni forma di ogni carta ha la sua chiave
modular-slide-divisions = Ogni carta è una divisione
modular-slide-shapes = La forma mostra il <b>resto</b>: quello che avanza. Ecco le chiavi:
modular-slide-add-keys = Sommate le chiavi delle forme. Togliete { $modulus } finché potete.
modular-slide-biggest-key =
    Dividete e tenete il resto. Se non c’è, il numero non va su quella carta.
modular-table-still-to-make = Carta
modular-table-take-away = Dividi
modular-table-leaves = Resto
modular-slide-notation =
    { $kind ->
        [keys] Dai numeri alle chiavi, e viceversa
       *[other] Scrivere i numeri con i resti
    }
modular-slide-written =
    { $kind ->
        [keys] Le chiavi
       *[other] I resti
    }
modular-slide-to-base = Fate una colonna per ogni carta.
modular-slide-from-columns = Sommate la chiave di ogni resto. Togliete { $modulus } finché potete.
modular-slide-build-split = Dividete ogni numero da 1 a { $last } come dice la tabella.
modular-slide-build-write-shapes =
    Scrivetelo nella forma del suo resto. Se non c’è resto, saltatelo.

modular-pattern =
    Su ogni carta manca una tabellina, e le forme si ripetono a turno: sono i resti. I numeri che
    stanno su una sola carta sono le chiavi.
modular-lesson-aim-most =
    { $level ->
        [starter] Quasi tutti sanno trovare quanto avanza dividendo un numero in gruppi.
       *[core] Quasi tutti sanno trovare i resti di un numero, e dai resti risalire al numero.
        [extension]
            Quasi tutti sanno enunciare il teorema cinese del resto, e dire perché non vale con
            fattori comuni.
    }
modular-lesson-rule-of-keys = Chiedi che resto dà ogni chiave nelle divisioni delle altre carte.
modular-lesson-biggest-key =
    «Voglio mettere { $secret } sulle carte. Quanto avanza nella divisione di questa carta? Che
    forma è?»
modular-lesson-apparatus =
    Dai loro dei gettoni da dividere in gruppi uguali, e una tavola pitagorica.
modular-lesson-double-range =
    Trova le chiavi per carte che dividono per 2 e per 7. (7; e 8, 2, 10, 4, 12 e 6.)
modular-lesson-invent-keys =
    Somma due numeri. Che cosa succede ai resti? (Si sommano anche loro, ripartendo da capo quando
    arrivano al divisore.)
modular-mistake = <b>Dare il quoziente invece del resto.</b> Chiedi: «Quanti ne avanzano?»
modular-second-mistake =
    <b>«Con più carte si arriva sempre più in là.»</b> Una carta che divide per 2 non aggiunge nulla
    a una che divide per 4.
modular-topics = Divisione con resto; multipli e divisori comuni; teorema cinese del resto
modular-plenary-reach = Come potremmo far arrivare il gioco più in là?
modular-plenary-reach-any =
    A { $modulus } i resti ricominciano. Per andare oltre serve un’altra carta, con un divisore
    senza fattori in comune con gli altri.
modular-plenary-million =
    L’indovinello di Sunzi: contando per tre ne avanzano 2, per cinque 3, per sette 2. Quanti sono?
    .answer = 23. Va bene anche 128, e così via di 105 in 105.

modular-worksheet-rule-add =
    Somma le chiavi delle forme di un numero, e togli { $modulus } finché puoi.
modular-worksheet-rule-biggest = Per trovare le sue forme, dividi e tieni i resti.
modular-worksheet-to-base = Scrivi i resti di <b>{ $secret }</b>, nell’ordine delle carte.
modular-worksheet-to-ordinary = Quale numero minore di { $modulus } ha i resti <b>{ $written }</b>?
modular-clue = a gruppi di { $divisor } il resto è { $remainder }
modular-puzzle-sweets = Ho meno di { $modulus } caramelle. Se le divido, { $clues }. Quante ne ho?
    .answer = <b>{ $secret }</b>{"\u2003"}{ $sum }
modular-puzzle-next = Qual è il primo numero dopo <b>{ $secret }</b> che dà tutti gli stessi resti?
    .answer = <b>{ $next }</b>{"\u2003"}I resti si ripetono ogni { $modulus }.
modular-puzzle-shared =
    Due carte dividono per <b>{ $first }</b> e per <b>{ $second }</b>. Qual è il numero più piccolo
    che non è su nessuna delle due?
    .answer = <b>{ $least }</b>{"\u2003"}È minore del loro prodotto, perché hanno un fattore comune.
modular-reason =
    { $level ->
        [starter] Scegli una carta. Che cosa noti nei numeri che mancano?
       *[core] Spiega perché con queste carte il segreto non può essere { $modulus }.
        [extension] Dimostra che due numeri minori di { $modulus } non danno mai gli stessi resti.
    }
    .answer =
        { $level ->
            [starter] Sono tutti nella stessa tabellina.
           *[core] Non dà resto su nessuna carta, quindi non è su nessuna, proprio come lo 0.
            [extension]
                La loro differenza non darebbe resto su nessuna carta. I divisori non hanno fattori
                comuni, quindi sarebbe un multiplo di { $modulus }: troppo grande.
        }
