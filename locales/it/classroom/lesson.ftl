lesson-title = Lezione: { $title }
lesson-slides =
    { $count ->
        [one] (diapositiva { $first })
       *[other] (diapositive { $first }–{ $last })
    }

lesson-secret = Il segreto, in un minuto
lesson-rehearse = Basta provarlo due volte con un collega.
lesson-aims = Obiettivi
lesson-aim-all = Tutti sanno eseguire il gioco.
lesson-topics = Contenuti e competenze
lesson-core = La lezione principale: { $minutes } minuti
lesson-second = Una seconda lezione, se c’è tempo: { $minutes } minuti
lesson-second-start = Ridistribuisci le carte e le schede, e fai ripetere il gioco a una coppia.
lesson-activity = { $name }: { $minutes } minuti
lesson-perform = L’esibizione
lesson-hunt = A caccia della regola
lesson-cutting = Riserva cinque di questi minuti per ritagliare le carte, se non l’hai già fatto prima.
lesson-give-list =
    Dai a ogni coppia l’elenco numerato: senza, non c’è nessuna regola da scoprire.
lesson-should-find = <b>Che cosa dovrebbero scoprire.</b>

lesson-explain = La spiegazione
lesson-all-try =
    Fai scrivere a tutti le risposte a ogni diapositiva prima di mostrare la successiva.
lesson-practise = L’esercitazione
lesson-finish = Il completamento della scheda
lesson-questions =
    { $count ->
        [one] Assegna la domanda { $first }.
       *[other] Assegna le domande da { $first } a { $last }.
    }
lesson-rest-wait =
    Le altre richiedono gli argomenti della seconda lezione, o più tempo di quello che resta.
lesson-last-minutes = Tieni gli ultimi cinque minuti per questo:
lesson-further = L’approfondimento
lesson-tickets = Chiudi con i biglietti d’uscita, dando lettere diverse ai vicini di banco.

lesson-misconceptions = Errori frequenti
lesson-support = Per chi ha bisogno di più tempo
lesson-challenge = Per chi finisce prima
