crib-title = Cola
crib-heading = <b><bdi>{ $title }</bdi>.</b>
crib-backs = <b>Os versos.</b>
crib-keys = Chaves: <b>{ $keys }</b>
crib-result = Resultado
crib-suit = Naipe
crib-cards-are-numbers =
    O número de uma carta é o do naipe mais o valor dela: <b>A 1, J 11, Q 12, K 13</b>.
