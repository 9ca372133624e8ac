table-shape = Figura
table-they-say = Dice
table-digit = Cifra
table-count-the-key = Cuenta la clave
table-no-shape = ninguna
table-not-there = «No está».
table-not-counted = ninguna vez

table-suits = Palos
table-key = Clave
table-numbers = Números de la tarjeta
table-hue = { CAPITAL(hue) }

table-card = Tarjeta
table-suit-alone = solo { $suit }
table-is-it-there = ¿Está?
table-yes = <b>sí</b>
table-yes-in-shape = <b>sí</b>, { hue }
table-no = no
table-answer-worth = Vale

table-place = Posición
table-place-worth = Vale

table-divide = División
table-whole-part = Cociente
table-remainder = Resto

table-still-to-make = Falta
table-biggest-key = Mayor clave que cabe
table-take-away = Resta
table-divide-by = Divide entre
table-leaves = Queda
table-gives = Da

table-a-card = Una tarjeta.
table-a-marked-card = Una tarjeta marcada con { $suits }.
table-entries = { $entries }.
table-entries-in-shape = { CAPITAL(hue) }: { $entries }.
