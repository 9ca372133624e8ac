show-heading =
    { $cards ->
        [one] { $scheme }, da 1 a { $max }: { $cards } carta
       *[other] { $scheme }, da 1 a { $max }: { $cards } carte
    }
show-key = Chiave { $key }
show-check-card = Carta di controllo
