value-trick-stack = O baralho telepático
    .about = As pessoas cortam o baralho e pegam uma carta cada. Você adivinha todas.
