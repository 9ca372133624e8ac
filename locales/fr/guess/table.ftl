table-shape = Forme
table-they-say = On entend
table-digit = Chiffre
table-count-the-key = La clé compte
table-no-shape = aucune
table-not-there = « Pas ici. »
table-not-counted = zéro fois

table-suits = Symboles
table-key = Clé
table-numbers = Nombres de la carte
table-hue = { CAPITAL(hue) }

table-card = Carte
table-suit-alone = { $suit } seul
table-is-it-there = Réponse
table-yes = <b>oui</b>
table-yes-in-shape = <b>oui</b>, { hue }
table-no = non
table-answer-worth = Valeur

table-place = Rang
table-place-worth = Valeur

table-divide = Division
table-whole-part = Quotient
table-remainder = Reste

table-still-to-make = À obtenir
table-biggest-key = Plus grande clé possible
table-take-away = On retire
table-divide-by = On divise par
table-leaves = Il reste
table-gives = Donne

table-a-card = Une carte.
table-a-marked-card = Une carte marquée { $suits }.
table-entries = { $entries }.
table-entries-in-shape = { CAPITAL(hue) } : { $entries }.
