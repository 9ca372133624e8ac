crib-heading = <b><bdi>{ $title }</bdi>.</b>
crib-backs = <b>I dorsi.</b>
crib-keys = Chiavi: <b>{ $keys }</b>
crib-result = Risultato
crib-suit = Seme
crib-cards-are-numbers =
    Il numero di una carta da gioco è quello del seme più il valore:
    <b>A{"\u00A0"}1, J{"\u00A0"}11, Q{"\u00A0"}12, K{"\u00A0"}13</b>.
crib-name-the-card = Il risultato è il numero della carta segreta.
