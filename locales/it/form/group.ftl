group-deck = Che cosa c’è sulle carte
group-card = Formato, ordine e dorsi
group-brand = Il tuo nome e logo
group-style = Titolo, inchiostro e font
group-sheet = Fogli e taglio
group-quantity = Quantità
group-list = Lettura dell’elenco
group-output = File
