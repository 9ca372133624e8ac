table-shape = Forma
table-they-say = A pessoa diz
table-digit = Algarismo
table-count-the-key = Conte a chave
table-no-shape = nenhuma
table-not-there = “Não está.”
table-not-counted = nenhuma vez

table-suits = Naipes
table-key = Chave
table-numbers = Números da cartela
table-hue = { CAPITAL(hue) }

table-card = Cartela
table-suit-alone = só { $suit }
table-is-it-there = Está nela?
table-yes = <b>sim</b>
table-yes-in-shape = <b>sim</b>, { hue }
table-no = não
table-answer-worth = Vale

table-place = Posição
table-place-worth = Vale

table-divide = Divida
table-whole-part = Quociente
table-remainder = Resto

table-still-to-make = Falta formar
table-biggest-key = Maior chave que cabe
table-take-away = Tire
table-divide-by = Divida por
table-leaves = Sobra
table-gives = Dá

table-a-card = Uma cartela.
table-a-marked-card = Uma cartela marcada com { $suits }.
table-entries = { $entries }.
table-entries-in-shape = { CAPITAL(hue) }: { $entries }.
