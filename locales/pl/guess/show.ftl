show-heading =
    { $scheme }, od 1 do { $max }: { $cards } { $cards ->
        [one] karta
        [few] karty
       *[many] kart
    }
show-key = Klucz { $key }
show-check-card = Karta kontrolna
