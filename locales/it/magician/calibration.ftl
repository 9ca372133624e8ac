calibration-title = Allineare fronte e dorso
calibration-print =
    { $flip ->
       *[long-edge]
            Stampa questa pagina e la successiva sui due lati di un foglio, a dimensioni effettive,
            in fronte-retro sul lato lungo. Poi leggi l’altro lato.
        [short-edge]
            Stampa questa pagina e la successiva sui due lati di un foglio, a dimensioni effettive,
            in fronte-retro sul lato corto. Poi leggi l’altro lato.
    }
calibration-upright = Questo foglio è per le carte stampate su pagine <b>verticali</b>.
calibration-sideways = Questo foglio è per le carte stampate su pagine <b>orizzontali</b>.

calibration-hold = Tieni questo lato verso di te, in controluce
calibration-read =
    La croce del fronte si vede in trasparenza. Leggi <b>X</b> dove la linea verticale incontra la
    scala in alto e <b>Y</b> dove la linea orizzontale incontra la scala di lato, arrotondando al
    mezzo.
calibration-already =
    Questo foglio ha già uno spostamento di { $across } mm e { $down } mm: aggiungi le tue letture a
    questi valori.
calibration-example = Se X è 1,5 e Y è −2, lo spostamento dei dorsi è:

calibration-cross = Una croce, al centro della pagina
calibration-scales = Due scale graduate, X e Y, ciascuna da −5 a 5
