value-trick-piles = Dowolna karta, dowolne miejsce
    .about = Rozdajesz karty na stosy, a pomyślana karta trafia na wskazane miejsce.
