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
lesson-plan = Le fasi
lesson-perform = Minuti 0–5: l’esibizione
lesson-hunt = Minuti 5–15: a caccia della regola
lesson-should-find = <b>Che cosa dovrebbero scoprire.</b>

lesson-explain = Minuti 15–25: la spiegazione
lesson-further = Minuti 35–50: l’approfondimento
lesson-tickets = Chiudi con i biglietti d’uscita, dando lettere diverse ai vicini di banco.

lesson-misconceptions = Errori frequenti
lesson-support = Per chi ha bisogno di più tempo
lesson-challenge = Per chi finisce prima
