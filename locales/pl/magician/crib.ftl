crib-title = Ściągawka
crib-heading = <b><bdi>{ $title }</bdi>.</b>
crib-backs = <b>Rewersy.</b>
crib-keys = Klucze: <b>{ $keys }</b>
crib-result = Wynik
crib-suit = Kolor
crib-cards-are-numbers =
    Numer karty do gry to liczba jej koloru plus wartość: <b>A 1, W 11, D 12, K 13</b>.
