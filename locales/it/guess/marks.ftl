marks-how-to-read =
    { $look ->
       *[classic]
            Comunque sia girata la carta, leggi come un orologio la rosetta in alto a sinistra e
            trova il petalo vuoto.
        [midnight]
            Comunque sia girata la carta, leggi come un orologio l’anello di lune in alto a sinistra
            e trova la luna più piena.
        [party]
            Comunque sia girata la carta, leggi come un orologio il fuoco d’artificio in alto a
            sinistra e trova la scintilla che finisce con un anello.
        [victorian]
            Comunque sia girata la carta, numera i fiori in alto a sinistra come i tasti di un
            telefono, in quattro righe da tre, e trova quello con il centro vuoto.
        [plain]
            Comunque sia girata la carta, numera gli anelli in alto a sinistra come i tasti di un
            telefono, in quattro righe da tre, e trova quello senza puntino.
    }
marks-gives-key =
    { $code ->
       *[clock] L’ora ti dà la chiave della carta.
        [keypad] Il posto ti dà la chiave della carta.
    }
marks-gives-suits =
    { $code ->
       *[clock] L’ora ti dà la chiave e i semi della carta.
        [keypad] Il posto ti dà la chiave e i semi della carta.
    }
marks-second-dial = L’angolo in alto a destra, neutro o segnato allo stesso modo, indica la riga.
marks-month-letter = Qui m indica una carta dei mesi.

marks-of-month = m{ $meaning }
marks-hour =
    { $code ->
       *[clock] ore { $hour }
        [keypad] posto { $hour }
    }
marks-described = { marks-hour } significa { $meaning }.

marks-row-hour =
    { $code ->
       *[clock] Ora
        [keypad] Posto
    }
marks-row-key = Chiave
marks-row-left = Sinistra
marks-row-plain = Neutro
marks-row-right = Destra{"\u00A0"}{ $hour }
