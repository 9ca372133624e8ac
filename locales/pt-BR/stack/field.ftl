field-spectators = Espectadores
    .about = Três precisam de 8 cartas; quatro, de 16; e cinco, de 32.
