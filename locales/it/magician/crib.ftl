crib-title = Promemoria
crib-heading = <b><bdi>{ $title }</bdi>.</b>
crib-backs = <b>I dorsi.</b>
crib-keys = Chiavi: <b>{ $keys }</b>
crib-result = Risultato
crib-suit = Seme
crib-cards-are-numbers =
    Il numero di una carta da gioco è quello del seme più il valore: <b>A 1, J 11, Q 12, K 13</b>.
