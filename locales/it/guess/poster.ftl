poster-point =
    { $subject ->
        [day] Indica tutte le carte con il tuo giorno o il tuo mese.
       *[other] Indica tutte le carte su cui compare.
    }
poster-which-shape =
    { $ink ->
       *[colour] Dicci che colore o che forma ha su ciascuna.
        [black] Dicci che forma ha su ciascuna.
    }
poster-may-lie = Puoi mentire su una carta!
poster-how = Ti leggeremo nel pensiero. Riesci a capire come?
