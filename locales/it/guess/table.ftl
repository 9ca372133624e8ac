table-shape = Forma
table-they-say = Ti dice
table-digit = Cifra
table-count-the-key = Conta la chiave
table-no-shape = nessuna
table-not-there = «Non c’è.»
table-not-counted = zero volte

table-suits = Semi
table-key = Chiave
table-numbers = Numeri sulla carta
table-hue = { CAPITAL(hue) }

table-card = Carta
table-suit-alone = solo { $suit }
table-is-it-there = C’è?
table-yes = <b>sì</b>
table-yes-in-shape = <b>sì</b>, { hue }
table-no = no
table-answer-worth = Vale

table-place = Posizione
table-place-worth = Valore

table-divide = Dividi
table-whole-part = Quoziente
table-remainder = Resto

table-still-to-make = Da scomporre
table-biggest-key = Chiave più grande che ci sta
table-take-away = Togli
table-divide-by = Dividi per
table-leaves = Rimane
table-gives = Dà

table-a-card = Una carta.
table-a-marked-card = Una carta segnata con { $suits }.
table-entries = { $entries }.
table-entries-in-shape = { CAPITAL(hue) }: { $entries }.
