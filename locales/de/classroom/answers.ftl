answers-title = Lösungen: { $title }
answers-heading = Lösungen
answers-of-trick = { $trick }, Mischnummer { $seed }.
answers-how-to-mark =
    Die erwartete Antwort ist fett gedruckt, dahinter steht der Lösungsweg. Bei Erklärungen gilt
    jede sinngemäße Formulierung.
answers-part-marks = Die Punkte stehen in Klammern. Bei mehreren sind Teilpunkte möglich.
answers-codes = Das Kürzel am Fuß jedes Arbeitsblatts nennt Mischnummer und Niveau:
answers-level =
    { $level ->
        [starter] Einstieg ({ $code })
       *[core] Standard ({ $code })
        [extension] Vertiefung ({ $code })
    }

answers-grid-title = Korrekturbogen: { $title }
answers-grid-heading = Korrekturbogen
answers-column = A{ $number } [{ $marks }]
answers-out-of = / { $total }

answers-ticket-heading = Lösungen der Exit-Tickets
answers-ticket-use =
    Sortieren Sie die Tickets nach Buchstaben. Ein Fehler in der ersten Aufgabe zeigt, wer den Trick
    noch nicht beherrscht; einer in den anderen, wer ihn noch nicht umkehren oder aufschreiben kann.
