field-piles = Tas
    .about = De 2 à 6. Trois tas et trois donnes demandent 27 cartes.
field-deals = Donnes
