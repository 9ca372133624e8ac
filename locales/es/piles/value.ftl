value-trick-piles = Tu carta, en tu número
    .about = Repartes montones, y la carta que piensan llega a la posición que dicen.
