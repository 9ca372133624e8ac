summary-between = { $first }; { $second }
summary-pages =
    { $count ->
        [one] { $count } pagina { $paper }
       *[other] { GROUPED($count) } pagine { $paper }
    }
summary-large-print =
    { $count ->
        [one] grandi caratteri per un alunno
       *[other] grandi caratteri per { $count } alunni
    }
summary-to-print =
    { $sheets ->
        [one] un foglio { $paper }
       *[other] { $sheets } fogli { $paper }
    }
summary-sheets =
    { $cards ->
        [one] { $cards } carta
       *[other] { GROUPED($cards) } carte
    } di { $size }, su { $sheets ->
        [one] { $sheets } foglio
       *[other] { GROUPED($sheets) } fogli
    } { $paper }
summary-single-cards =
    { $cards ->
        [one] { $cards } carta
       *[other] { GROUPED($cards) } carte
    } di { $size }, su { $pages ->
        [one] { $pages } pagina
       *[other] { GROUPED($pages) } pagine
    }
summary-two-sided =
    { $sideways ->
        [yes] in orizzontale
       *[no] in verticale
    }, fronte-retro sul lato { $edge ->
        [short-edge] corto
       *[long-edge] lungo
    }
summary-type = testo a { $points } pt
summary-sets =
    { $count ->
        [one] { $count } versione
       *[other] { GROUPED($count) } versioni
    }
summary-legible-from = dovrebbero leggersi da circa { $metres } m ({ $feet } ft)
summary-envelope =
    { $box ->
        [yes] una scatolina
       *[no] una bustina
    } per { $cards ->
        [one] { $cards } carta
       *[other] { $cards } carte
    } di { $size }
summary-calibration =
    2 fogli { $paper }, fronte-retro sul lato { $edge ->
        [short-edge] corto
       *[long-edge] lungo
    }: stampa quello orientato come le tue carte
summary-crib-not-made =
    al mago serve anche il promemoria: usa { $folder } per averlo insieme alle carte
summary-key-not-made = i biglietti hanno le soluzioni: usa { $folder } per averle insieme
summary-slides =
    { $count ->
        [one] { $count } diapositiva
       *[other] { GROUPED($count) } diapositive
    }
summary-read-names =
    { $count ->
        [one] letto { $count } nome da { $source }: «{ $first }»
       *[other] letti { GROUPED($count) } nomi da { $source }: da «{ $first }» a «{ $last }»
    }
summary-read-words =
    { $count ->
        [one] letta { $count } parola da { $source }: «{ $first }»
       *[other] lette { GROUPED($count) } parole da { $source }: da «{ $first }» a «{ $last }»
    }
summary-read-pictures =
    { $count ->
        [one] letta { $count } immagine da { $source }: «{ $first }»
       *[other] lette { GROUPED($count) } immagini da { $source }: da «{ $first }» a «{ $last }»
    }

summary-stock = { $count } carte di { $size } su { $paper }
