value-trick-parity = La tuile retournée
    .about = On retourne une tuile d’un carré dans votre dos. Vous la trouvez.
