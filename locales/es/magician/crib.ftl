crib-title = Chuleta
crib-heading = <b><bdi>{ $title }</bdi>.</b>
crib-backs = <b>Los dorsos.</b>
crib-keys = Claves: <b>{ $keys }</b>
crib-result = Resultado
crib-suit = Palo
crib-cards-are-numbers =
    El número de una carta es el de su palo más su valor: <b>A 1, J 11, Q 12, K 13</b>.
