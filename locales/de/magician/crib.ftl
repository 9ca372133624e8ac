crib-title = Spickzettel
crib-heading = <b><bdi>{ $title }</bdi>.</b>
crib-backs = <b>Die Rückseiten.</b>
crib-keys = Schlüssel: <b>{ $keys }</b>
crib-result = Ergebnis
crib-suit = Farbe
crib-cards-are-numbers =
    Nummer einer Spielkarte = Zahl ihrer Farbe plus Wert: <b>A 1, B 11, D 12, K 13</b>.
