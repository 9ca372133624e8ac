field-spectators = Zuschauer
    .about = Drei brauchen 8 Karten, vier 16 und fünf 32.
