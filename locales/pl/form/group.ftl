group-deck = Co jest na kartach
group-card = Rozmiar, kolejność i rewersy
group-brand = Twój podpis i logo
group-style = Nagłówek, tusz i czcionki
group-sheet = Papier i cięcie
group-quantity = Nakład
group-list = Wczytywanie listy
group-output = Pliki
