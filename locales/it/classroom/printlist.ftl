printlist-heading =
    { $pupils ->
        [one] Che cosa stampare per { $pupils } alunno
       *[other] Che cosa stampare per { $pupils } alunni
    }

printlist-file = File
printlist-pages = Pagine
printlist-copies = Copie
printlist-sheets = Fogli
printlist-thrifty = Minimo
printlist-what = Che cos’è
printlist-total = Totale

printlist-slides = Da proiettare, come pagina web o PDF.
printlist-display =
    { $paper ->
        [A4] Carte grandi da mostrare. In un’aula ampia, ingrandiscile in A3.
        [Letter] Carte grandi da mostrare. In un’aula ampia, ingrandiscile in Tabloid.
       *[other] Carte grandi da mostrare. In un’aula ampia, ingrandiscile.
    }
printlist-cards =
    { $sharing ->
        [1] Un mazzo per alunno, siglato con una lettera.
        [2] Un mazzo ogni due alunni, siglato con una lettera.
       *[other] Un mazzo ogni { WORDS($sharing) } alunni, siglato con una lettera.
    }
printlist-blank-cards = Da completare, un mazzo ogni due alunni.
printlist-numbered-list = Per cercare la regola, uno ogni due alunni.
printlist-worksheets = Domande dello stesso tipo, con numeri diversi per ogni alunno.
printlist-answers = Le soluzioni, con il procedimento.
printlist-grid = Le risposte brevi, una riga per alunno.
printlist-tickets = Tre domande ciascuno, da ritagliare.
printlist-tickets-by-level =
    Da ritagliare. Fotocopia la pagina di ogni livello per chi ne ha bisogno.
printlist-ticket-key = Le soluzioni dei biglietti.
printlist-take-home = Il metodo, da provare a casa.
printlist-handout = Tutta la spiegazione, da prestare.
printlist-young-handout = Una pagina per i più piccoli.
printlist-poster = Per la porta o per uno stand.

printlist-thrift =
    { $sheets ->
        [one]
            <b>Stampa solo il file to-print</b>, una volta. È il minimo: occupa un foglio e non
            contiene le soluzioni.
       *[other]
            <b>Stampa solo il file to-print</b>, una volta. È il minimo: { $sheets } fogli, con le
            copie che servono, nell’ordine in cui le usi e senza soluzioni.
    }
printlist-on-one-side = Stampalo su un solo lato.
printlist-on-both-sides = Stampalo in fronte-retro: ciò che va ritagliato ha il retro bianco.
printlist-leaves-out = Non include i file con il trattino, e ha un mazzo ogni due o più alunni.
printlist-actual-size =
    Stampa a dimensioni effettive; va bene il bianco e nero. Stampa le carte su un solo lato. I
    fogli da portare a casa svelano il segreto: dalli alla fine.
printlist-panels = Per i riquadri grigi delle carte serve un taglierino: ritagliali tu.
printlist-equipment = Servono anche forbici e matite.
printlist-mixed =
    <b>Una sola lezione per tutti i livelli.</b> Le schede non nominano il livello, ma hanno un
    codice in fondo:
printlist-choose =
    Per ogni livello c’è una scheda per ciascuno: stampa solo quelle che servono. La tabella suppone
    gruppi uguali.
printlist-all-levels =
    Per ogni livello c’è una scheda per ciascuno. Per stamparne meno, assegna un livello a ogni
    alunno.
printlist-run =
    { $level ->
        [starter] Il livello iniziale va da pagina { $first } a pagina { $last }.
       *[core] Il livello intermedio va da pagina { $first } a pagina { $last }.
        [extension] Il livello avanzato va da pagina { $first } a pagina { $last }.
    }
