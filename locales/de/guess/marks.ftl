marks-how-to-read =
    { $look ->
       *[classic] Egal, wie herum: die Rosette oben links als Uhr lesen und das hohle Blatt suchen.
        [midnight]
            Egal, wie herum: den Ring aus Monden oben links als Uhr lesen und den vollsten Mond
            suchen.
        [party]
            Egal, wie herum: das Feuerwerk oben links als Uhr lesen und den Funken suchen, der in
            einem Ring endet.
        [victorian]
            Egal, wie herum: die Blüten oben links wie Telefontasten zählen, vier Reihen zu je drei,
            und die mit hohler Mitte suchen.
        [plain]
            Egal, wie herum: die Ringe oben links wie Telefontasten zählen, vier Reihen zu je drei,
            und den ohne Punkt suchen.
    }
marks-gives-key =
    { $code ->
       *[clock] Die Uhrzeit verrät den Schlüssel.
        [keypad] Der Platz verrät den Schlüssel.
    }
marks-gives-suits =
    { $code ->
       *[clock] Die Uhrzeit verrät Schlüssel und Symbole.
        [keypad] Der Platz verrät Schlüssel und Symbole.
    }
marks-second-dial = Die Ecke oben rechts, leer oder ebenso markiert, bestimmt die Zeile.
marks-month-letter = M steht hier für eine Monatskarte.

marks-of-month = M{ $meaning }
marks-hour =
    { $code ->
       *[clock] { $hour } Uhr
        [keypad] Platz { $hour }
    }
marks-described = { marks-hour } bedeutet { $meaning }.

marks-row-hour =
    { $code ->
       *[clock] Uhr
        [keypad] Platz
    }
marks-row-key = Schl.
marks-row-left = Links
marks-row-plain = Leer
marks-row-right = Rechts { $hour }
