field-piles = Mazzetti
    .about = Da 2 a 6. Con tre mazzetti e tre giri servono 27 carte.
field-deals = Giri
