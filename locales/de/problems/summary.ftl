summary-between = { $first }; { $second }
summary-pages =
    { $count ->
        [one] { $count } Seite { $paper }
       *[other] { GROUPED($count) } Seiten { $paper }
    }
summary-large-print =
    { $count ->
        [one] Großdruck für eine Person
       *[other] Großdruck für { $count } Lernende
    }
summary-to-print =
    { $sheets ->
        [one] ein Blatt { $paper }
       *[other] { $sheets } Blatt { $paper }
    }
summary-sheets =
    { $cards ->
        [one] { $cards } Karte
       *[other] { GROUPED($cards) } Karten
    }
    zu { $size } auf { GROUPED($sheets) } Blatt { $paper }
summary-single-cards =
    { $cards ->
        [one] { $cards } Karte
       *[other] { GROUPED($cards) } Karten
    }
    zu { $size } auf
    { $pages ->
        [one] { $pages } Seite
       *[other] { GROUPED($pages) } Seiten
    }
summary-two-sided =
    { $sideways ->
        [yes] im Querformat
       *[no] im Hochformat
    }
    und beidseitig, an der
    { $edge ->
        [short-edge] kurzen
       *[long-edge] langen
    }
    Kante gewendet
summary-type = Schrift in { $points } pt
summary-sets =
    { $count ->
        [one] { $count } Kartensatz
       *[other] { GROUPED($count) } Kartensätze
    }
summary-legible-from = sie sollten aus etwa { $metres } m ({ $feet } Fuß) lesbar sein
summary-envelope =
    { $box ->
        [yes] eine Faltschachtel
       *[no] ein Etui
    }
    für
    { $cards ->
        [one] { $cards } Karte
       *[other] { $cards } Karten
    }
    zu { $size }
summary-calibration =
    2 Blatt { $paper }, beidseitig und an der
    { $edge ->
        [short-edge] kurzen
       *[long-edge] langen
    }
    Kante gewendet: drucken Sie das, dessen Ausrichtung zu Ihren Karten passt
summary-crib-not-made =
    zum Vorführen braucht man auch den Spickzettel: mit { $folder } erhalten Sie ihn neben den
    Karten
summary-key-not-made = zu den Tickets gibt es Lösungen: mit { $folder } erhalten Sie beides
summary-slides =
    { $count ->
        [one] { $count } Folie
       *[other] { GROUPED($count) } Folien
    }
summary-read-names =
    { $count ->
        [one] { $count } Name aus { $source } gelesen: „{ $first }“
       *[other] { GROUPED($count) } Namen aus { $source } gelesen: „{ $first }“ bis „{ $last }“
    }
summary-read-words =
    { $count ->
        [one] { $count } Wort aus { $source } gelesen: „{ $first }“
       *[other] { GROUPED($count) } Wörter aus { $source } gelesen: „{ $first }“ bis „{ $last }“
    }
summary-read-pictures =
    { $count ->
        [one] { $count } Bild aus { $source } gelesen: „{ $first }“
       *[other] { GROUPED($count) } Bilder aus { $source } gelesen: „{ $first }“ bis „{ $last }“
    }

summary-stock = { $count } Karten zu { $size } auf { $paper }
