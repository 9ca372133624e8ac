field-piles = Montes
    .about = De 2 a 6. Três montes e três rodadas usam 27 cartas.
field-deals = Rodadas
