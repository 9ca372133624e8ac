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
lesson-perform = L’esibizione
lesson-hunt = A caccia della regola
lesson-should-find = <b>Che cosa dovrebbero scoprire.</b>

lesson-explain = La spiegazione
lesson-further = L’approfondimento
lesson-tickets = Chiudi con i biglietti d’uscita, dando lettere diverse ai vicini di banco.

lesson-misconceptions = Errori frequenti
lesson-support = Per chi ha bisogno di più tempo
lesson-challenge = Per chi finisce prima
