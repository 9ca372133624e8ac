field-piles = Stapel
    .about = Von 2 bis 6. Drei Stapel und drei Runden brauchen 27 Karten.
field-deals = Runden
