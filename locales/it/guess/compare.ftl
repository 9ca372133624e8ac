compare-scheme = Sistema
compare-by-formula = Con la formula

compare-needs = Carte per i numeri da 1 a { GROUPED($max) }
compare-really-needed = Davvero necessarie
compare-fullest = Numeri sulla carta più piena
compare-not-counted = non contate
compare-needs-formula =
    La formula di Guglielmo Vesco (arXiv:2510.01844) per la base b dà (b − 1) carte per ogni cifra
    di { GROUPED($max) }. Conta anche le carte vuote, che non vengono mai stampate.
compare-too-long =
    Per contare le carte di { $scheme } bisogna trovare tutti i primi dell’intervallo, e oltre
    { GROUPED($max) } ci vuole troppo tempo.

compare-reaches =
    { $cards ->
        [one] Il segreto più grande con { $cards } carta
       *[other] Il segreto più grande con { $cards } carte
    }
compare-really-reached = Davvero raggiunto
compare-reaches-formula =
    La formula di Guglielmo Vesco (arXiv:2510.01844) per la base b usa solo blocchi interi di b − 1
    carte. Con le carte che avanzano, in realtà, si arriva più lontano.
