misfit-title = der Titel passt nicht auf { a-card }
misfit-label = auf Karten dieser Größe ist kein Platz für { $field }
misfit-link = der QR-Code für diesen Link wäre zu fein für ein Handy
misfit-shorter-link = verwenden Sie einen kürzeren Link
misfit-entry = „{ $entry }“ ist bei { $points } pt zu lang für { a-card }
misfit-shorten = kürzen Sie ihn
misfit-not-poker =
    auf Pokerkarten wäre dieser Kartensatz nicht lesbar, darum haben die Karten
    { $name ->
        [tarot] Tarotgröße
        [jumbo] Jumbogröße
       *[other] das Format { $size }
    }
misfit-crib-is-a-page =
    der Spickzettel ist zu lang für die Brieftasche und steht deshalb auf einer ganzen Seite
misfit-giveaway =
    dieser Kartensatz und seine Methode passen bei { $points } pt nicht auf eine gefaltete
    Visitenkarte
misfit-no-room = auf einer Karte dieser Größe ist zu wenig Platz
