field-piles = Stosy
    .about = Od 2 do 6. Trzy stosy i trzy rozdania to 27 kart.
field-deals = Rozdania
