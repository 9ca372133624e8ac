project-line = Zeile { $line }
project-syntax = diese Zeile lässt sich nicht lesen ({ $why })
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
