compare-scheme = Sistema
compare-by-formula = Pela fórmula

compare-needs = Cartelas para os números de 1 a { GROUPED($max) }
compare-really-needed = Na prática
compare-fullest = Números na cartela mais cheia
compare-not-counted = não contado
compare-needs-formula =
    A fórmula de Guglielmo Vesco (arXiv:2510.01844) para a base b dá (b − 1) cartelas para cada
    algarismo de { GROUPED($max) }. Ela conta também as cartelas vazias, que nunca são impressas.
compare-too-long =
    Contar as cartelas de { $scheme } exige achar todos os primos do intervalo, o que demora demais
    acima de { GROUPED($max) }.

compare-reaches =
    { $cards ->
        [1] O maior segredo com { $cards } cartela
       *[other] O maior segredo com { $cards } cartelas
    }
compare-really-reached = Na prática
compare-reaches-formula =
    A fórmula de Guglielmo Vesco (arXiv:2510.01844) para a base b usa só blocos completos de b − 1
    cartelas. Na prática, as cartelas que sobram aumentam o alcance.
