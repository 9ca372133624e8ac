answers-title = Soluzioni: { $title }
answers-heading = Soluzioni
answers-of-trick = { $trick }, sorteggio n. { $seed }.
answers-how-to-mark =
    La risposta da valutare è in grassetto, seguita dal procedimento. Dove si chiede una
    spiegazione, accetta qualsiasi formulazione che esprima la stessa idea.
answers-part-marks =
    I punti sono tra parentesi. Se sono più di uno, una risposta incompleta ne vale una parte.
answers-codes = Il codice in fondo a ogni scheda indica il numero di sorteggio e il livello:
answers-level =
    { $level ->
        [starter] Iniziale ({ $code })
       *[core] Intermedio ({ $code })
        [extension] Avanzato ({ $code })
    }

answers-grid-title = Griglia di correzione: { $title }
answers-grid-heading = Griglia di correzione
answers-column = D{ $number }{"\u00A0"}[{ $marks }]
answers-out-of = /{"\u00A0"}{ $total }

answers-ticket-heading = Soluzioni dei biglietti d’uscita
answers-ticket-use =
    Dividi i biglietti per lettera. Chi sbaglia la prima domanda non sa ancora fare il gioco; chi
    sbaglia le altre non sa ancora farlo al contrario o metterlo per iscritto.
