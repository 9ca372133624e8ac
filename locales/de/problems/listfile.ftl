listfile-unreadable =
    { $kind ->
        [pdf] das ist ein PDF, das sich nicht als Liste lesen lässt
        [document] das ist ein RTF- oder altes Word-Dokument (.doc), das sich nicht als Liste lesen lässt
        [office] diese Datei hat ein Passwort oder ist weder Tabelle noch Dokument
       *[other] diese Art von Datei lässt sich nicht als Liste lesen
    }
listfile-binary = das ist eine Binärdatei, kein Text
listfile-save-as =
    speichern Sie die Datei als CSV, DOCX oder XLSX oder als reinen Text mit einem Eintrag pro Zeile
listfile-not-plain = das ist kein reiner Text
listfile-save-as-text = speichern Sie ihn als Textdatei (.txt)
listfile-damaged = die Datei ist beschädigt oder unvollständig
listfile-export-again =
    laden oder exportieren Sie sie erneut, oder öffnen Sie sie und speichern Sie eine neue Kopie
listfile-open-quote =
    ein Feld beginnt mit einem Anführungszeichen, das an seinem Ende nicht geschlossen wird
listfile-close-quote =
    ergänzen Sie das schließende Anführungszeichen oder entfernen Sie das öffnende

listfile-unknown-encoding = es gibt keine Kodierung namens „{ $name }“
listfile-encodings =
    verwenden Sie einen Namen wie utf-8, utf-16le, windows-1252 (westeuropäisch), windows-1250
    (mitteleuropäisch) oder windows-1254 (türkisch)
listfile-malformed = der Text ist kein gültiges { $encoding }
listfile-guessed =
    die Datei ist nicht in Unicode und wurde als { $encoding } gelesen; prüfen Sie, ob „{ $word }“
    richtig aussieht
listfile-name-encoding =
    speichern Sie die Datei als UTF-8 oder nennen Sie ihre Kodierung mit { $field }, etwa
    windows-1250
listfile-if-utf-16 = ist es Text in UTF-16, verwenden Sie { $change }

listfile-sheet = Blatt „{ $name }“
listfile-which-sheet = es ist unklar, welches Blatt oder welche Tabelle die Liste enthält
listfile-no-sheet = es gibt kein Blatt namens „{ $name }“
listfile-one-sheet = Blatt „{ $name }“ wurde gelesen, die übrigen wurden übergangen
listfile-hidden-sheet = das ausgeblendete Blatt „{ $name }“ wurde übergangen
listfile-has-no-sheets = das ist keine Arbeitsmappe, also gibt es keine Blätter zur Auswahl
