card-back = El dorso de una tarjeta
