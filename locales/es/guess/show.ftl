show-heading =
    { $cards ->
        [one] { $scheme }, del 1 al { $max }: { $cards } tarjeta
       *[other] { $scheme }, del 1 al { $max }: { $cards } tarjetas
    }
show-key = Clave { $key }
show-check-card = Tarjeta de control
