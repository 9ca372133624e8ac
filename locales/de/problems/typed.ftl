typed-not-a-number = „{ $text }“ ist keine ganze Zahl
typed-digits-only = schreiben Sie die Zahl in Ziffern, ohne Vorzeichen
typed-absurd = { $text } ist viel zu groß
typed-smaller = wählen Sie eine kleinere Zahl
typed-out-of-range = { $field } kann nicht { GROUPED($number) } sein
typed-choose-between =
    wählen Sie einen Wert von { GROUPED($least) } bis { GROUPED($most) }, etwa { $change }
typed-not-a-switch = „{ $text }“ ist weder true noch false
typed-true-or-false = schreiben Sie true oder false
typed-not-an-address = „{ $text }“ ist keine Webadresse
typed-address-example = kopieren Sie sie aus Ihrem Browser, etwa https://example.com/magic
typed-not-unicode = „{ $text }“ ist kein gültiges Unicode
typed-set-terminal = stellen Sie Ihr Terminal auf UTF-8

typed-unprintable =
    { $what ->
        [title] der Titel
        [byline] die Namenszeile
        [link] der Link
        [name] ein Name
        [step] ein Schritt des Spruchs
        [secret] das Geheimnis
       *[entry] ein Eintrag
    }
    enthält das nicht druckbare Zeichen { $code }
typed-type-again = tippen Sie den Text ohne dieses Zeichen neu, statt ihn einzufügen
typed-empty =
    { $what ->
        [title] der Titel
        [byline] die Namenszeile
        [link] der Link
        [name] ein Name
        [secret] das Geheimnis
       *[entry] ein Eintrag
    }
    ist leer
typed-fill-or-omit = geben Sie Text ein oder lassen Sie die Angabe weg
typed-too-long =
    { $what ->
        [title] der Titel
        [byline] die Namenszeile
        [link] der Link
        [name] ein Name
        [step] ein Schritt des Spruchs
        [secret] das Geheimnis
       *[entry] ein Eintrag
    }
    ist { $count } Zeichen lang
typed-keep-to = bleiben Sie bei höchstens { $most }
