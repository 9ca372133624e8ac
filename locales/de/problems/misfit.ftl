misfit-title = der Titel passt nicht auf { a-card }
misfit-label = auf Karten dieser Größe ist kein Platz für { $field }
misfit-link = der QR-Code für diesen Link wäre zu fein für ein Handy
misfit-shorter-link = verwenden Sie einen kürzeren Link
misfit-giveaway =
    dieser Kartensatz und seine Methode passen bei { $points } pt nicht auf eine gefaltete
    Visitenkarte
misfit-entry = „{ $entry }“ ist bei { $points } pt zu lang für { a-card }
misfit-numbers =
    { $count ->
        [one] { $count } Zahl passt bei { $points } pt oder mehr nicht auf { a-card }
       *[other] { GROUPED($count) } Zahlen passen bei { $points } pt oder mehr nicht auf { a-card }
    }
misfit-words =
    { $count ->
        [one] { $count } Wort passt bei { $points } pt oder mehr nicht auf { a-card }
       *[other] { GROUPED($count) } Wörter passen bei { $points } pt oder mehr nicht auf { a-card }
    }
misfit-pictures =
    { $count ->
        [one] { $count } Bild passt bei { $points } pt oder mehr nicht auf { a-card }
       *[other] { GROUPED($count) } Bilder passen bei { $points } pt oder mehr nicht auf { a-card }
    }
misfit-any-card =
    { GROUPED($count) } Einträge dieser Länge passen bei { $points } pt nicht auf eine Karte
misfit-shorten = kürzen Sie ihn
misfit-shorter-list = verwenden Sie eine kürzere Liste oder kürzere Einträge
misfit-smaller-range = verkleinern Sie { $max }
misfit-far-larger = verwenden Sie viel größeres Papier

misfit-not-poker =
    auf Pokerkarten wäre dieser Kartensatz nicht lesbar, darum haben die Karten
    { $name ->
        [tarot] Tarotgröße
        [jumbo] Jumbogröße
       *[other] das Format { $size }
    }
misfit-small-type = Schrift in { $points } pt ist schwer zu lesen: größere Karten würden helfen
misfit-crib-is-a-page =
    der Spickzettel ist zu lang für die Brieftasche und steht deshalb auf einer ganzen Seite
