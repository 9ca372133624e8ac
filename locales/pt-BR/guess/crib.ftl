crib-heading = <b><bdi>{ $title }</bdi>.</b>
crib-backs = <b>Os versos.</b>
crib-keys = Chaves: <b>{ $keys }</b>
crib-result = Resultado
crib-suit = Naipe
crib-cards-are-numbers =
    O número de uma carta é o do naipe mais o valor dela:
    <b>A{"\u00A0"}1, J{"\u00A0"}11, Q{"\u00A0"}12, K{"\u00A0"}13</b>.
crib-name-the-card = O resultado é o número da carta secreta.
