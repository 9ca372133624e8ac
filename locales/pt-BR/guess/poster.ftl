poster-point =
    { $subject ->
        [day] Aponte todas as cartelas que têm o dia ou o mês.
       *[other] Aponte todas as cartelas em que { noun.it } aparece.
    }
poster-which-shape =
    { $ink ->
       *[colour] Diga a cor ou a forma em cada uma.
        [black] Diga a forma em cada uma.
    }
poster-may-lie = Você pode mentir em uma cartela!
poster-how = Vamos ler sua mente. Consegue descobrir como?
