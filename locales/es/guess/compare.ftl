compare-scheme = Sistema
compare-by-formula = Según la fórmula

compare-needs = Tarjetas para los números del 1 al { GROUPED($max) }
compare-really-needed = En realidad
compare-fullest = Números en la más llena
compare-not-counted = sin contar
compare-needs-formula =
    En base b, la fórmula de Guglielmo Vesco (arXiv:2510.01844) da (b − 1) tarjetas por cada cifra
    de { GROUPED($max) }. Cuenta también las tarjetas vacías, que nunca se imprimen.
compare-too-long =
    Para contar las tarjetas de { $scheme } hay que hallar todos los primos del intervalo, y eso
    tarda demasiado por encima de { GROUPED($max) }.

compare-reaches =
    { $cards ->
        [one] El mayor secreto con { $cards } tarjeta
       *[other] El mayor secreto con { $cards } tarjetas
    }
compare-really-reached = En realidad
compare-reaches-formula =
    En base b, la fórmula de Guglielmo Vesco (arXiv:2510.01844) solo usa bloques completos de b − 1
    tarjetas. En realidad, con las que sobran se llega más lejos.
