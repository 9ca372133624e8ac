field-spectators = Spectateurs
    .about = Il faut 8 cartes pour trois, 16 pour quatre et 32 pour cinq.
