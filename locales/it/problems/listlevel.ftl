listlevel-unknown = «{ $text }» non è un livello
listlevel-unknown-size = «{ $text }» non è una dimensione del testo
listlevel-sizes =
    scrivi una dimensione da { $least } a { $most }, oppure «grande»; lascia la cella vuota per
    quella normale
listlevel-large = grande, grandi caratteri, caratteri grandi, ingrandito, sì, si
listlevel-usual = normale, standard, solita, predefinita, no
listlevel-names = scrivi iniziale, intermedio o avanzato, oppure 1, 2 o 3
listlevel-blank =
    { $count ->
        [one] manca il livello, quindi si usa quello della classe
       *[other] mancano i livelli, quindi si usa quello della classe
    }
listlevel-which-way = «{ $text }» si può leggere in due modi, perché l’intestazione non dice se 1 è il livello più alto o il più basso
listlevel-one-is-top = se 1 è il gruppo più forte, usa { $change }
listlevel-three-is-top = se 1 è il livello più facile, usa { $change }
listlevel-read =
    alunni per livello: iniziale { $starter }, intermedio { $core }, avanzato { $extension }
listlevel-everyone = ognuno ha una scheda per ogni livello; con { $field } avrebbe solo la propria
