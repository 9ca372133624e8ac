field-spectators = Espectadores
    .about = Tres necesitan 8 cartas; cuatro, 16; y cinco, 32.
