colour-name =
    { $ink ->
       *[colour] le carte a colori in base { $base }
        [black] le carte con le forme in base { $base }
    }

colour-disguise =
    { $ink ->
       *[colour] I colori e le forme sembrano decorazioni, ma sono <b>cifre</b> travestite.
        [black] Le forme sembrano decorazioni, ma sono <b>cifre</b> travestite.
    }
colour-places =
    Nel nostro sistema ogni posizione vale dieci volte quella alla sua destra. In <b>base
    { $base }</b> ogni posizione vale { WORDS($base) } volte quella a destra, e le cifre vanno da 0
    a { $top }. Ecco { $secret }, che si scrive { $numeral }:
colour-card-for-each-place =
    C’è una carta per ogni posizione, e la sua chiave è il valore di quella posizione. La forma
    intorno a un numero dice quale cifra ha il numero in quella posizione. Se la cifra è 0, il
    numero non compare sulla carta. Ecco perché trovi { $secret } { $where }.
colour-reads-out =
    { $ink ->
       *[colour]
            Così il tuo amico ti detta il suo segreto, una cifra alla volta, e crede di dire
            soltanto dei colori.
        [black]
            Così il tuo amico ti detta il suo segreto, una cifra alla volta, e crede di dire
            soltanto delle forme.
    }
colour-why-so-few = Perché così poche carte?
colour-more-answers =
    Una carta semplice ha due risposte, sì e no. Una carta completa di questo tipo ne ha
    { WORDS($base) }: una per ogni forma, più «non c’è». Ogni risposta dice di più, quindi servono
    meno domande. Per arrivare a { $max }, le carte semplici ne richiedono
    { WORDS($binary, form: "feminine") }; queste, { WORDS($cards, form: "feminine") }.

colour-by-hand-take =
    { $cards ->
        [one] Prendi una carta, per la chiave { $keys }.
       *[other] Prendi { cards }, per le chiavi { $keys }.
    }
colour-by-hand-divide =
    { $cards ->
        [1]
            Dividi per { $base } ogni numero fino a { $max }. Il resto è la sua cifra per la carta
            con chiave 1.
       *[other]
            Dividi per { $base } ogni numero fino a { $max }. Il resto è la sua cifra per la carta
            con chiave 1, e il quoziente è la sua cifra per la carta con chiave { $base }.
    }
colour-by-hand-write =
    Scrivi il numero nella forma di quella cifra, oppure saltalo se la cifra è 0. Dovresti ottenere:
colour-try-missing =
    { $tiny ->
        [yes] In un mazzo più grande, quali numeri mancherebbero sulla carta con chiave 1, e perché?
       *[no] Quali numeri mancano sulla carta con chiave 1, e perché?
    }
    .answer = I multipli di { $base }. Non danno resto, quindi la loro cifra delle unità è 0.
colour-try-more-shapes =
    Immagina di avere { WORDS($base) } forme. In che base saresti, e fin dove arriveresti con tre
    carte?
    .answer = In base { $next }, e fino a { $next }<sup>3</sup> − 1 = { $reach }.
colour-slip-muddled =
    <b>Hai confuso le forme.</b> Ti aiutano i primi numeri della carta con chiave 1: ognuno sta
    nella forma della propria cifra.
colour-slip-alike = <b>I colori si distinguono male.</b> Chiedi la forma: dà sempre la stessa cifra.
colour-credit =
    L’idea dei colori al posto delle cifre viene da Fatin Sezin, che descrisse un mazzo in base 4 in
    «Number Guessing» (<i>The Australian Mathematics Teacher</i>, volume 65, numero 3, 2009).
    L’impaginazione, i colori e le forme sono nostri.

colour-flourish =
    { $ink ->
       *[colour] Con così poche carte nessuno sospetta un calcolo, quindi punta tutto sul colore:
        [black] Con così poche carte nessuno sospetta un calcolo, quindi punta tutto sulla forma:
    }
    <i>«Chi fa questa scelta, di solito, ha qualcosa da nascondere.»</i>
colour-biggest-first =
    Comincia dalla chiave più grande, finché hai la mente fresca. Così l’ultima carta aggiunge al
    massimo { $top }, e ti resta tempo per le battute.

colour-pattern =
    La chiave di ogni carta è { WORDS($base) } volte la precedente. La forma dice quante volte
    contare la chiave, e il totale è il segreto. Su ogni carta le forme si susseguono a gruppi
    lunghi quanto la chiave.
colour-mistake-shapes =
    <b>Sommare le chiavi dimenticando le forme.</b> Fai scrivere «cifra × chiave» per ogni carta.
colour-mistake-no =
    <b>«Un no non dice niente.»</b> È la cifra 0, e occupa una posizione come in base 10.
colour-mistake-digit =
    <b>Usare { $base } come cifra.</b> Tante unità di una posizione ne formano una della successiva.
colour-topics =
    Valore posizionale in base { $base } e in base 10; moltiplicazione; potenze; divisione con resto
colour-reason =
    { $level ->
        [starter] Guarda la carta con chiave 1. Che cosa noti nei numeri che mancano?
       *[core] Nessun multiplo di { $base } è sulla carta con chiave 1. Spiega perché.
        [extension]
            Spiega perché <i>n</i> carte di questo tipo non possono distinguere più di
            { $base }<sup><i>n</i></sup> segreti.
    }
    .answer =
        { $level ->
            [starter] Sono nella tabellina del { $base }.
           *[core]
                Diviso per { $base } non dà resto, quindi in base { $base } la sua cifra delle unità
                è 0.
            [extension]
                Ogni carta ha { $base } risposte possibili, quindi le combinazioni di risposte sono
                { $base }<sup><i>n</i></sup>, e ogni segreto deve avere la sua.
        }
