value-trick-force = El total de la suerte
    .about = Rodean números de una cuadrícula. El total es la edad o el año que predijiste.
value-giveaway-force = El total de la suerte
