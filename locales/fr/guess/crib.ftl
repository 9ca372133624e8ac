crib-heading = <b><bdi>{ $title }</bdi>.</b>
crib-backs = <b>Les dos.</b>
crib-keys = Clés : <b>{ $keys }</b>
crib-result = Résultat
crib-suit = Famille
crib-cards-are-numbers =
    Numéro d’une carte à jouer : celui de sa famille plus sa valeur, avec
    <b>as{"\u00A0"}1, V{"\u00A0"}11, D{"\u00A0"}12, R{"\u00A0"}13</b>.
crib-name-the-card = Le résultat est le numéro de la carte secrète.
