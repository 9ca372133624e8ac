field-piles = Montones
    .about = De 2 a 6. Con tres montones y tres repartos se usan 27 cartas.
field-deals = Repartos
