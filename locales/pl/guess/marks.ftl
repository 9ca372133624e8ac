marks-how-to-read =
    { $look ->
       *[classic] W każdym ułożeniu karty czytaj lewą górną rozetę jak zegar i znajdź pusty płatek.
        [midnight]
            W każdym ułożeniu karty czytaj lewy górny krąg księżyców jak zegar i znajdź najgrubszy
            księżyc.
        [party]
            W każdym ułożeniu karty czytaj lewy górny fajerwerk jak zegar i znajdź iskrę zakończoną
            kółkiem.
        [victorian]
            W każdym ułożeniu karty ponumeruj kwiatki w lewym górnym rogu jak klawisze telefonu, w
            czterech rzędach po trzy, i znajdź ten z pustym środkiem.
        [plain]
            W każdym ułożeniu karty ponumeruj kółka w lewym górnym rogu jak klawisze telefonu, w
            czterech rzędach po trzy, i znajdź to bez kropki.
    }
marks-gives-key =
    { $code ->
       *[clock] Godzina wskazuje klucz karty.
        [keypad] Miejsce wskazuje klucz karty.
    }
marks-gives-suits =
    { $code ->
       *[clock] Godzina wskazuje klucz i symbole karty.
        [keypad] Miejsce wskazuje klucz i symbole karty.
    }
marks-second-dial = Prawy górny róg, czysty lub oznaczony tak samo, wskazuje wiersz.
marks-month-letter = Litera m oznacza kartę miesięcy.

marks-of-month = m{ $meaning }
marks-hour =
    { $code ->
       *[clock] godz. { $hour }
        [keypad] miejsce { $hour }
    }
marks-described = { marks-hour } oznacza { $meaning }.

marks-row-hour =
    { $code ->
       *[clock] Godz.
        [keypad] Miejsce
    }
marks-row-key = Klucz
marks-row-left = Lewy
marks-row-plain = Czysty
marks-row-right = Prawy { $hour }
