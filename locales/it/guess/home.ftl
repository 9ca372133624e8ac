home-cut-panels = Chiedi a un adulto di ritagliare i riquadri grigi.

home-why-add =
    Ogni numero è stato scomposto in una somma di chiavi, e stampato solo sulle carte di quelle
    chiavi. Così ogni <i>sì</i> ti dà uno dei suoi pezzi, e tu li rimetti insieme.
home-why-multiply =
    Ogni numero è stato scomposto in un prodotto di chiavi, una per ogni suo fattore primo. Nessun
    altro numero ha gli stessi pezzi, e ogni <i>sì</i> te ne dà uno.
home-why-shapes =
    Ogni numero è stato scomposto in chiavi, come una somma di denaro in monete. La forma dice
    quante volte serve ogni chiave. Così le risposte sono le cifre del numero in base { $base }.
home-why-windows =
    Ogni carta nasconde metà delle caselle ancora visibili, e mai quella segreta. Dopo l’ultima
    carta resta solo quella.
home-why-lie =
    Le carte con un solo seme rendono pari ogni seme, così una bugia fa diventare dispari solo i
    semi della sua carta.
