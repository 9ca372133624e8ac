crib-heading = <b><bdi>{ $title }</bdi>.</b>
crib-backs = <b>Los dorsos.</b>
crib-keys = Claves: <b>{ $keys }</b>
crib-result = Resultado
crib-suit = Palo
crib-cards-are-numbers =
    El número de una carta es el de su palo más su valor:
    <b>A{"\u00A0"}1, J{"\u00A0"}11, Q{"\u00A0"}12, K{"\u00A0"}13</b>.
crib-name-the-card = El resultado es el número de la carta secreta.
