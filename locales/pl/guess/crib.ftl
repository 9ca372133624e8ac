crib-heading = <b><bdi>{ $title }</bdi>.</b>
crib-backs = <b>Rewersy.</b>
crib-keys = Klucze: <b>{ $keys }</b>
crib-result = Wynik
crib-suit = Kolor
crib-cards-are-numbers =
    Numer karty do gry to liczba jej koloru plus wartość:
    <b>A{"\u00A0"}1, W{"\u00A0"}11, D{"\u00A0"}12, K{"\u00A0"}13</b>.
crib-name-the-card = Wynik to numer wybranej karty.
