list-lines =
    { $count ->
        [one] Zeile { $numbers }
       *[other] Zeilen { $numbers }
    }
list-rows =
    { $count ->
        [one] Zeile { $numbers }
       *[other] Zeilen { $numbers }
    }
list-added = bei den von Ihnen ergänzten Zeilen
list-quoted-row = { $number } („{ $text }“)
list-more = { $count } weitere

list-empty = die Liste ist leer
list-one-a-line =
    schreiben Sie einen Eintrag pro Zeile und prüfen Sie, ob die Datei gespeichert wurde
list-empty-column = die Liste ist leer: unter „{ $text }“ steht nichts
list-fill-in = füllen Sie diese Spalte aus oder wählen Sie eine andere
list-all-hidden = die Liste ist leer: alle Zeilen sind ausgeblendet oder herausgefiltert
list-show-rows = blenden Sie in der Tabelle die gewünschten Zeilen ein und speichern Sie sie erneut
list-one-line = die ganze Liste steht in einer Zeile, die in { $count } Einträge geteilt wurde
list-only-capitals =
    „{ $text }“ unterscheidet sich von einem anderen Eintrag nur in der Großschreibung
list-repeat = „{ $text }“ kommt mehrfach vor
list-change-one =
    entfernen oder ändern Sie einen davon, sonst kann der Trick sie nicht unterscheiden

list-extra-field = es gibt mehr Felder als Überschriften, und „{ $text }“ hat keine
list-add-quotes =
    setzen Sie Werte mit Komma oder Semikolon in gerade doppelte Anführungszeichen oder ergänzen Sie
    die fehlende Überschrift
list-control = „{ $text }“ enthält das Steuerzeichen U+{ $code }
list-type-again = geben Sie den Eintrag neu ein
list-long-entry = „{ $text }“ ist länger als die erlaubten { $limit } Zeichen
list-shorten = kürzen Sie ihn oder schreiben Sie jeden Eintrag in eine eigene Zeile
list-date = Spalte { $column } enthält ein Datum oder eine Uhrzeit, keinen Text
list-formatted-number =
    Spalte { $column } enthält die Zahl { $text }, die durch ihr Format anders aussieht
list-cell-error = Spalte { $column } enthält den Fehler „{ $text }“
list-no-result = Spalte { $column } enthält eine Formel ohne gespeichertes Ergebnis
list-as-shown =
    überschreiben Sie den Eintrag als Text oder speichern Sie das Tabellenblatt als CSV, damit das
    Angezeigte erhalten bleibt
