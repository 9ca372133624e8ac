disk-error = Fehler: { $text }
disk-warning = Warnung: { $text }
disk-hint = Tipp: { $text }
disk-takes-no-options = „cardgen { $command }“ hat keine Optionen

disk-no-folder = { $name } lässt sich nicht schreiben: der Ordner dafür fehlt
disk-make-folder = legen Sie zuerst den Ordner an
disk-is-a-folder = { $name } lässt sich nicht schreiben: es ist ein Ordner
disk-file-in-the-way =
    { $name } lässt sich nicht schreiben: an der Stelle des Ordners liegt eine Datei
disk-read-only = { $name } lässt sich nicht schreiben: schreibgeschützt oder keine Berechtigung
disk-elsewhere = wählen Sie einen anderen Namen oder Ordner
disk-full = { $name } lässt sich nicht schreiben: der Datenträger ist voll
disk-free-space = schaffen Sie Platz oder schreiben Sie auf einen anderen Datenträger
disk-unwritable = { $name } lässt sich nicht schreiben: { $why }
disk-close-program =
    schließen Sie Programme, in denen die Datei offen ist, oder wählen Sie einen anderen Ort
disk-is-an-input = { $name } ist eine der Dateien, die dieser Durchlauf liest
disk-not-ours = { $name } ist eine andere Art von Datei und wurde deshalb nicht ersetzt
disk-another-name = geben Sie bei { $field } einen anderen Dateinamen an
disk-in-the-way = { $name } ist im Weg und wurde nicht ersetzt: die Datei stammt nicht von cardgen oder wurde bearbeitet
disk-move-it = verschieben Sie sie, benennen Sie sie um oder geben Sie bei { $field } einen anderen Ordner an
disk-needs-a-zip = eine einfache Projektdatei fände diese Dateien nicht wieder
disk-gibberish = diese Datei wäre im Terminal nur Zeichensalat
disk-no-standard-output = in die Standardausgabe lässt sich nicht schreiben: { $why }
disk-send-elsewhere = leiten Sie die Ausgabe woandershin

disk-more = { GROUPED($count) } weitere
disk-rewritten =
    { $count ->
        [one] { $count } Datei in { $folder } mit gleichem Inhalt neu geschrieben
       *[other] { GROUPED($count) } Dateien in { $folder } mit gleichem Inhalt neu geschrieben
    }
disk-replaced =
    { $count ->
        [one] { $count } Datei in { $folder } durch eine andere ersetzt: { $names }
       *[other] { GROUPED($count) } Dateien in { $folder } durch andere ersetzt: { $names }
    }
disk-moved = die Dateien eines früheren Durchlaufs liegen jetzt in { $folder }: { $names }
disk-left-over =
    { $count ->
        [one]
            { $folder } enthält noch { $count } Datei aus einem früheren Durchlauf, die vielleicht
            nicht zu diesem passt: { $names }
       *[other]
            { $folder } enthält noch { GROUPED($count) } Dateien aus einem früheren Durchlauf, die
            vielleicht nicht zu diesem passen: { $names }
    }
disk-remove-left-over =
    löschen Sie, was Sie nicht mehr brauchen, damit Alt und Neu nicht durcheinandergeraten
