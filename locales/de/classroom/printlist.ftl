printlist-heading =
    { $pupils ->
        [one] Druckliste für { $pupils } Person
       *[other] Druckliste für { $pupils } Lernende
    }

printlist-file = Datei
printlist-pages = Seiten
printlist-copies = Kopien
printlist-sheets = Blatt
printlist-thrifty = Sparsam
printlist-what = Inhalt
printlist-total = Summe

printlist-slides = Zum Projizieren, als Webseite oder PDF.
printlist-display =
    { $paper ->
        [A4] Zum Hochhalten, bei Bedarf auf A3.
        [Letter] Große Karten zum Hochhalten. Für große Räume auf Tabloid vergrößern.
       *[other] Große Karten zum Hochhalten. Für große Räume vergrößern.
    }
printlist-cards =
    { $sharing ->
        [1] Ein Satz mit Kennbuchstaben pro Person.
        [2] Ein Satz mit Kennbuchstaben pro Zweierteam.
       *[other] Ein Satz mit Kennbuchstaben für je { WORDS($sharing) } Lernende.
    }
printlist-blank-cards = Zum Ausfüllen, ein Satz pro Zweierteam.
printlist-numbered-list = Zur Mustersuche, eine pro Zweierteam.
printlist-worksheets = Gleiche Aufgaben, andere Zahlen.
printlist-answers = Ihre Lösungen mit Lösungswegen.
printlist-grid = Die Kurzlösungen, eine Zeile pro Person.
printlist-tickets = Je drei Aufgaben, zum Zerschneiden.
printlist-tickets-by-level = Zum Zerschneiden. Die Seite jedes Niveaus nach Bedarf kopieren.
printlist-ticket-key = Die Lösungen dazu.
printlist-take-home = Die Anleitung, zum Ausprobieren zu Hause.
printlist-handout = Die ganze Erklärung, zum Ausleihen.
printlist-young-handout = Eine Seite für Grundschulkinder.
printlist-poster = Für die Tür oder einen Stand.

printlist-thrift =
    { $sheets ->
        [one]
            <b>Drucken Sie nur die Datei to-print</b>, einmal. Sie ist die sparsame Variante: ein
            Blatt, ohne Lösungen.
       *[other]
            <b>Drucken Sie nur die Datei to-print</b>, einmal. Sie ist die sparsame Variante:
            { $sheets } Blatt, alle Kopien in der Reihenfolge des Einsatzes, ohne Lösungen.
    }
printlist-on-one-side = Drucken Sie sie einseitig.
printlist-on-both-sides =
    Drucken Sie sie beidseitig: Was zerschnitten wird, hat eine leere Rückseite.
printlist-leaves-out =
    Was einen Strich hat, entfällt, und je zwei oder mehr Lernende teilen sich einen Kartensatz.
printlist-actual-size =
    Drucken Sie in Originalgröße; Schwarz-Weiß genügt. Drucken Sie die Karten nur einseitig. Was mit
    nach Hause geht, verrät das Geheimnis, also teilen Sie es erst am Ende aus.
printlist-panels =
    Für die grauen Flächen der Karten braucht man einen Cutter. Schneiden Sie sie selbst aus.
printlist-equipment = Außerdem brauchen Sie Scheren und Bleistifte.
printlist-mixed =
    <b>Eine Stunde für alle Niveaus.</b> Kein Blatt nennt sein Niveau, aber jedes trägt unten ein
    Kürzel:
printlist-choose =
    Es gibt für alle ein Arbeitsblatt auf jedem Niveau. Drucken Sie nur die, die Sie brauchen. Die
    Tabelle geht von gleich großen Gruppen aus.
printlist-all-levels =
    Es gibt für alle ein Arbeitsblatt auf jedem Niveau. Um weniger zu drucken, weisen Sie jeder
    Person ein Niveau zu.
printlist-run =
    { $level ->
        [starter] Einstieg: Seiten { $first } bis { $last }.
       *[core] Standard: Seiten { $first } bis { $last }.
        [extension] Vertiefung: Seiten { $first } bis { $last }.
    }
