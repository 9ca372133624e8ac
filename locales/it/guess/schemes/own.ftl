own-name = le carte { $scheme }

own-split =
    { $adds ->
       *[yes]
            Ogni numero è stato scomposto in una somma di chiavi, e stampato sulle carte di quelle
            chiavi e su nessun’altra.
        [no]
            Ogni numero è stato scomposto in un prodotto di chiavi, e stampato sulle carte di quelle
            chiavi e su nessun’altra.
    }
own-example = Per esempio, { $secret } è { $where }:
own-code =
    Non ci sono due numeri con le stesse risposte, quindi le risposte sono un codice che rivela il
    segreto.
own-by-hand =
    Copia ogni riga su una carta, con il numero più piccolo in alto a sinistra. Questo mazzo arriva
    a { $max }:
own-try-most =
    Quante chiavi ti capita di dover usare, al massimo? Trova il numero più piccolo che ne richiede
    tante.
    .answer = { CAPITAL(WORDS($key-count, form: "feminine")) }. Il più piccolo è { $sum }.
own-slip = <b>Hai contato un no.</b> Metti le carte del <i>sì</i> in un mazzetto a parte.
own-credit = Questo mazzo è una variante ideata da chi lo ha creato.

own-flourish = Nessuno ha mai visto queste carte, quindi puoi permetterti di farle esaminare.

own-pattern =
    { $adds ->
       *[yes] La somma delle chiavi delle carte del <i>sì</i> è il segreto.
        [no] Il prodotto delle chiavi delle carte del <i>sì</i> è il segreto.
    }
own-mistake =
    <b>«Il mago ha imparato le carte a memoria.»</b> Fai eseguire subito il gioco a un alunno che
    conosce la regola.
own-topics = Modi di rappresentare i numeri
own-reason = Spiega perché due numeri non possono stare esattamente sulle stesse carte.
    .answer = Darebbero le stesse risposte, e il mago non potrebbe distinguerli.
