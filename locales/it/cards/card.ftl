card-back = Il dorso di una carta
