plenary-matching =
    { $level ->
        [starter] In jedem Stapel liegen zwei Karten. Welche Wörter passen?
       *[other]
            Gibt es eine Buchstabenzahl, die für Stapel mit zwei, drei, vier und fünf Karten passt?
    }
    .answer =
        { $level ->
            [starter] Alle Wörter mit einer ungeraden Anzahl von Buchstaben.
           *[other] Ja: 59. Eins mehr ist 60, ein Vielfaches aller vier Zahlen.
        }
