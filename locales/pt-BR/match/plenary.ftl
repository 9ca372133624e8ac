plenary-matching =
    { $level ->
        [starter] Há duas cartas em cada monte. Quais palavras funcionam?
       *[other]
            Existe um número de letras que funcione com montes de duas, três, quatro e cinco cartas?
    }
    .answer =
        { $level ->
            [starter] Qualquer palavra com um número ímpar de letras.
           *[other] Sim: 59. O sucessor é 60, que é múltiplo dos quatro.
        }
