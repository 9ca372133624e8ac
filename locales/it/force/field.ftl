field-total = Totale da predire
    .about = Un’età, un anno o un numero di stanza, da 15 a 1.000.000.
