crib-title = Mémo
crib-heading = <b><bdi>{ $title }</bdi>.</b>
crib-backs = <b>Les dos.</b>
crib-keys = Clés : <b>{ $keys }</b>
crib-result = Résultat
crib-suit = Famille
crib-cards-are-numbers =
    Numéro d’une carte à jouer : celui de sa famille plus sa valeur, avec <b>as 1, V 11, D 12, R
    13</b>.
