show-heading =
    { $cards ->
        [one] { $scheme }, 1 bis { $max }: { $cards } Karte
       *[other] { $scheme }, 1 bis { $max }: { $cards } Karten
    }
show-key = Schlüssel { $key }
show-check-card = Prüfkarte
