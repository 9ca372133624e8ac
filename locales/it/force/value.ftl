value-trick-force = Il totale fortunato
    .about =
        Si cerchiano numeri a scelta in una griglia. Il totale è l’età o l’anno che hai predetto.
value-giveaway-force = Il totale fortunato
