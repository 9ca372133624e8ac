marks-how-to-read =
    { $look ->
       *[classic] Egal wie herum: Die Rosette oben links als Uhr lesen und das hohle Blatt suchen.
        [midnight]
            Egal wie herum: Den Ring aus Monden oben links als Uhr lesen und den vollsten Mond
            suchen.
        [party]
            Egal wie herum: Das Feuerwerk oben links als Uhr lesen und den Funken suchen, der in
            einem Ring endet.
        [victorian]
            Egal wie herum: Die Blüten oben links wie Telefontasten zählen, drei quer und vier hoch,
            und die mit hohler Mitte suchen.
        [plain]
            Egal wie herum: Die Ringe oben links wie Telefontasten zählen, drei quer und vier hoch,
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
