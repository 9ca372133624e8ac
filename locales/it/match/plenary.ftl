plenary-matching =
    { $level ->
        [starter] In ogni mazzetto ci sono due carte. Quali parole funzionano?
       *[other] C’è un numero di lettere che funziona con mazzetti da due, tre, quattro e cinque?
    }
    .answer =
        { $level ->
            [starter] Tutte quelle con un numero dispari di lettere.
           *[other] Sì: 59. Aggiungendo uno si ha 60, che è multiplo di tutti e quattro.
        }
