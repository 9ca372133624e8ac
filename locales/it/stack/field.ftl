field-spectators = Spettatori
    .about = Per tre servono 8 carte, per quattro 16 e per cinque 32.
