project-line = Zeile { $line }
project-syntax = diese Zeile lässt sich nicht lesen
project-example =
    schreiben Sie eine Einstellung, ein Gleichheitszeichen und einen Wert, Text in
    Anführungszeichen: scheme = "base4"
project-straight-quotes =
    verwenden Sie gerade Anführungszeichen ("), keine typografischen; ein einfacher Texteditor setzt
    sie so
project-forward-slashes =
    schreiben Sie den Pfad mit / statt \ oder setzen Sie ihn in einfache Anführungszeichen
project-path-has-escape = der Pfad für „{ $key }“ enthält ein \, das als Sonderzeichen gelesen wurde
project-unknown-key = „{ $key }“ ist keine bekannte Einstellung
project-keys-are-options =
    die Einstellungen heißen wie die langen Optionen des Befehls, etwa scheme und card-size
project-key-twice = „{ $key }“ ist doppelt angegeben
project-not-one-value = „{ $key }“ nimmt genau einen Wert
project-cannot-save = „{ $key }“ gibt es nur auf der Kommandozeile
project-remove-line = entfernen Sie die Angabe
project-makes-nothing = es fehlt die Angabe, was entstehen soll
project-add-make = ergänzen Sie eine Zeile wie make = "pdf cards" oder make = "pack classroom"
project-newer =
    das wurde mit einem neueren cardgen gespeichert: es hat Version { $version }, gelesen wird hier
    Version { $known }
project-update = aktualisieren Sie cardgen und öffnen Sie es erneut
project-bad-version = es gibt keine Version „{ $version }“
project-write-version = schreiben Sie version = { $known }
project-damaged = die ZIP-Datei ist beschädigt oder hat ein Passwort
project-not-one-inside =
    { $count ->
        [0] diese ZIP-Datei enthält keine Projektdatei (.toml)
       *[other] diese ZIP-Datei enthält mehrere Projektdateien (.toml)
    }
project-not-inside = das Projekt braucht { $name }, aber das fehlt in der ZIP-Datei
project-save-again = nehmen Sie die ZIP-Datei, die cardgen als Projekt gespeichert hat, oder speichern Sie es erneut
project-too-large = ein Projekt fasst höchstens { $megabytes } MB in { GROUPED($count) } Dateien
project-smaller-files = verwenden Sie weniger oder kleinere Bilder und Schriften
