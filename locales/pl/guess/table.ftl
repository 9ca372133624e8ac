table-shape = Kształt
table-they-say = Widz mówi
table-digit = Cyfra
table-count-the-key = Policz klucz
table-no-shape = brak
table-not-there = „Nie ma”.
table-not-counted = ani razu

table-suits = Symbole
table-key = Klucz
table-numbers = Liczby na karcie
table-hue = { CAPITAL(hue) }

table-card = Karta
table-suit-alone = tylko { $suit }
table-is-it-there = Czy tu jest?
table-yes = <b>tak</b>
table-yes-in-shape = <b>tak</b>, { hue }
table-no = nie
table-answer-worth = Wartość

table-place = Pozycja
table-place-worth = Wartość

table-divide = Dzielenie
table-whole-part = Iloraz
table-remainder = Reszta

table-still-to-make = Do rozłożenia
table-biggest-key = Największy możliwy klucz
table-take-away = Odejmij
table-divide-by = Podziel przez
table-leaves = Zostaje
table-gives = Wynik

table-a-card = Karta.
table-a-marked-card = Karta oznaczona { $suits }.
table-entries = { $entries }.
table-entries-in-shape = { CAPITAL(hue) }: { $entries }.
