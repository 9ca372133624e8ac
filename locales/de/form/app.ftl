app-title = cardgen: mathematische Kartentricks zum Ausdrucken
app-tagline = Mathematische Kartentricks zum Ausdrucken
app-private = Nichts verlässt diesen Computer
app-private-in-full =
    Die Namen Ihrer Klasse und Ihre Dateien bleiben in diesem Tab. Sie werden weder gesendet noch in
    die Adresse geschrieben. Sie überstehen das Neuladen und sind weg, sobald Sie ihn schließen.
app-language = Sprache dieser Seite
app-open-project = Projekt öffnen
app-save-project = Projekt speichern
app-skip = Zum Download springen
app-close = Schließen
app-cancel = Abbrechen

app-needs-script = Diese Seite braucht JavaScript.
app-cannot-start = Die Seite startet nicht. Sie braucht einen Browser ab 2023 mit WebAssembly.

app-start-again = Neu beginnen
app-start-cards = Nur die Karten
app-start-lesson = Eine Schulstunde
app-start-lesson-about = Verlauf, Karten, für alle ein eigenes Arbeitsblatt und die Lösungen.
app-start-magician = Ein Zauberset
app-start-magician-about = Karten mit Rückseiten, Spickzettel, Vortrag und Etui.
app-more = Weitere Optionen
app-changed = { $count } geändert
app-none = Keine
app-automatic = Automatisch
app-every-row = Alle
app-other-size = Andere Größe …
app-other-picture = Eigenes Bild …
app-other-file = Eigene Datei …
app-size-of = { $label }: Breite und Höhe
app-size-example = Etwa 63x88mm oder 4x6in
app-kind-of-file = Dateiformat
app-shuffle-again = Neu mischen
app-command = Dasselbe auf der Kommandozeile
app-command-files =
    Führen Sie den Befehl im Ordner mit Ihren Dateien aus. Speichern Sie eine eingefügte oder
    korrigierte Liste vorher.
app-copy = Kopieren
app-copied = Kopiert

app-choose-file = Datei wählen
app-choose-files = Dateien wählen
app-choose-folder = Ordner wählen
app-or-drop = oder hier ablegen
app-remove = { $name } entfernen
app-pictures = Bilder: { $count }
app-remove-all = Alle entfernen
app-file-needed = Dafür wird { $name } gebraucht. Wählen Sie die Datei oder legen Sie sie hier ab.
app-file-not-in-address =
    Ein Link enthält keine Dateien. Wählen Sie sie erneut oder legen Sie sie hier ab.
app-file-unwanted =
    { $name } wird hier nicht gebraucht. Wählen Sie eine passende Vorlage und legen Sie die Datei
    erneut ab.
app-file-unreadable =
    { $name } ließ sich nicht lesen. Ist es ein Ordner, öffnen Sie ihn und wählen Sie die Dateien
    darin.
app-files-too-large =
    Diese Dateien haben zusammen über { $megabytes } MB. Wählen Sie weniger oder kleinere.
app-do-without = Darauf verzichten
app-use-it = „{ $name }“ hier verwenden
app-paste = Hier eingeben oder einfügen
app-add-rows = Hier ergänzen, ein Eintrag pro Zeile
app-rows-all-kept = { $kept } gelesen. Falsche bitte abwählen oder korrigieren.
app-rows-kept =
    { $kept } übernommen, { $others } übergangen. Jede Zeile lässt sich auswählen, abwählen oder
    korrigieren.
app-keep-row = { $text } übernehmen
app-row-level = Niveau für { $text }
app-row-size = Schriftgröße für { $text }
app-level = Niveau
app-size = Größe
app-row = Zeile { $line }
app-added-row = Ergänzte Zeile: { $text }
app-only-row = Nur für { $text } neu drucken
app-more-rows = Mehr Zeilen zeigen
app-save-list = Diese Liste speichern

app-result = Das bekommen Sie
app-preview = Vorschau
app-parts = Teile
app-part-at-level = { $part } ({ $level })
app-page = Seite { $page } von { $pages }
app-page-of-part = { $part }. { $place }
app-previous-page = Vorige Seite
app-next-page = Nächste Seite
app-zoom-in = Vergrößern
app-zoom-out = Verkleinern
app-working = Vorschau wird erstellt …
app-out-of-date = Diese Vorschau ist veraltet
app-see-preview = Zur Vorschau
app-show-me = Stelle zeigen
app-try-again = Erneut versuchen

app-download = Herunterladen
app-print = Drucken
app-print-all = Klassensatz drucken
app-try = Ausprobieren
app-present = Präsentieren
app-present-keys = → oder Leertaste: weiter. ←: zurück. B: Bild ausblenden. Esc: beenden.
app-making = Ihre Dateien werden erstellt
app-zip = { $name } ({ $count } Dateien)
app-downloaded = { $name } liegt in Ihren Downloads.
app-saved-with-names = { $name } liegt in Ihren Downloads. Die Datei enthält die Namen Ihrer Klasse: Bewahren Sie sie sicher auf.
app-print-part = Drucken: { $part }
app-print-the-download =
    { $name } liegt in Ihren Downloads. Öffnen Sie die Datei dort und drucken Sie sie in
    Originalgröße.
app-the-pdf = Das PDF zum Drucken
app-print-advice =
    Wählen Sie „Tatsächliche Größe“ oder 100 %, nicht „An Seite anpassen“. Öffnet sich kein
    Druckfenster, nutzen Sie das Druckersymbol unten.
app-open-pdf = PDF in neuem Tab öffnen
app-help = Hilfe
app-help-size = In Originalgröße drucken
app-help-size-how =
    Wählen Sie im Druckfenster „Tatsächliche Größe“ oder 100 % und prüfen Sie, ob das Format zum
    Papier im Drucker passt. Ein Kartenbogen hat am Rand ein kleines Lineal. Stimmt es mit einem
    echten Lineal überein, haben die Karten die richtige Größe.
app-help-sides = Beidseitig drucken
app-help-sides-how =
    Karten mit Rückseiten brauchen beide Seiten des Papiers. Auf dem Bogen steht, ob an der langen
    oder der kurzen Kante gewendet wird; wählen Sie im Druckfenster dasselbe. Sind die Rückseiten
    verschoben, wählen Sie „{ $calibration }“ unter „{ $make }“, drucken Sie es und tragen Sie das
    Ergebnis bei „{ $shift }“ ein. Druckt Ihr Drucker nur einseitig, wählen Sie unter „{ $more }“
    die Anordnung „{ $fold }“.
app-help-cutting = Zuschneiden
app-help-cutting-how =
    Die kleinen Marken zeigen, wo geschnitten wird: Legen Sie Schneidegerät oder Lineal an zwei
    gegenüberliegenden an. Für die Schere stellen Sie unter „{ $more }“ die „{ $guides }“ auf
    „{ $lines }“. Dickes Papier hält länger und scheint nicht durch.
app-help-privacy = Datenschutz
app-help-privacy-how =
    Um an einem anderen Tag weiterzumachen, klicken Sie auf „{ $save }“. Diese Datei enthält alle
    eingegebenen Namen; bewahren Sie sie also sorgfältig auf.

app-bad-link = Dieser Link ließ sich nicht öffnen.
app-bad-project = Dieses Projekt ließ sich nicht öffnen.
app-link-too-long = Er ist zu lang für einen cardgen-Link.
app-only-in-the-command = Das geht nur auf der Kommandozeile. Wählen Sie etwas anderes.
app-too-large-to-play = Dieser Kartensatz ist zu groß, um ihn am Bildschirm zu spielen.
app-crashed =
    Der Speicher reicht nicht, oder in cardgen ist ein Fehler aufgetreten. Ihre Auswahl und
    Ihre Dateien bleiben erhalten: Versuchen Sie es erneut oder mit weniger. ({ $why })

app-licences = Quellen und Lizenzen
app-credits =
    Die Binärkarten sind überliefert. Die Farbkarten gehen auf Fatin Sezin zurück, die anderen Basen
    und die Diagramme folgen Guglielmo Vescos Aufsatz „Guess my number! From binary magic to general
    bases“ (arXiv:2510.01844). Die Fibonacci-Karten beruhen auf dem Satz von Édouard Zeckendorf, die
    Lügendetektor-Karten auf Richard Hammings Code. Howard Adams erfand „Das letzte Paar passt“
    („last two cards match“).
app-licence =
    cardgen ist freie Software unter der MIT- oder der Apache-2.0-Lizenz. Diese Seite enthält
    außerdem die folgenden Schriften und Bibliotheken.
