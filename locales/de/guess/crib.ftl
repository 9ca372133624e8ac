crib-heading = <b><bdi>{ $title }</bdi>.</b>
crib-backs = <b>Die Rückseiten.</b>
crib-keys = Schlüssel: <b>{ $keys }</b>
crib-result = Ergebnis
crib-suit = Farbe
crib-cards-are-numbers =
    Nummer einer Spielkarte = Zahl ihrer Farbe plus Wert:
    <b>A{"\u00A0"}1, B{"\u00A0"}11, D{"\u00A0"}12, K{"\u00A0"}13</b>.
crib-name-the-card = Das Ergebnis ist die Nummer der geheimen Spielkarte.
