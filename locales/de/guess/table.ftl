table-shape = Form
table-they-say = Antwort
table-digit = Ziffer
table-count-the-key = Der Schlüssel zählt
table-no-shape = keine
table-not-there = „Nicht dabei.“
table-not-counted = gar nicht

table-suits = Symbole
table-key = Schlüssel
table-numbers = Zahlen auf der Karte
table-hue = { CAPITAL(hue) }

table-card = Karte
table-suit-alone = nur { $suit }
table-is-it-there = Dabei?
table-yes = <b>ja</b>
table-yes-in-shape = <b>ja</b>, { hue }
table-no = nein
table-answer-worth = Wert

table-place = Stelle
table-place-worth = Wert

table-divide = Teilen
table-whole-part = Ergebnis
table-remainder = Rest

table-still-to-make = Noch offen
table-biggest-key = Größter passender Schlüssel
table-take-away = Abziehen
table-divide-by = Teilen durch
table-leaves = Es bleibt
table-gives = Ergibt

table-a-card = Eine Karte.
table-a-marked-card = Eine Karte mit { $suits }.
table-entries = { $entries }.
table-entries-in-shape = { CAPITAL(hue) }: { $entries }.
