summary-between = { $first }; { $second }
summary-pages =
    { $count ->
        [1] { $count } página { $paper }
       *[other] { GROUPED($count) } páginas { $paper }
    }
summary-large-print =
    { $count ->
        [1] letra ampliada para um aluno
       *[other] letra ampliada para { $count } alunos
    }
summary-to-print =
    { $sheets ->
        [1] uma folha { $paper }
       *[other] { $sheets } folhas { $paper }
    }
summary-sheets =
    { $cards ->
        [1] { $cards } cartela
       *[other] { GROUPED($cards) } cartelas
    }
    de { $size }, em
    { $sheets ->
        [1] { $sheets } folha
       *[other] { GROUPED($sheets) } folhas
    }
    { $paper }
summary-single-cards =
    { $cards ->
        [1] { $cards } cartela
       *[other] { GROUPED($cards) } cartelas
    }
    de { $size }, em
    { $pages ->
        [1] { $pages } página
       *[other] { GROUPED($pages) } páginas
    }
summary-two-sided =
    { $sideways ->
        [yes] em paisagem,
       *[no] em retrato,
    }
    frente e verso, virando na borda
    { $edge ->
        [short-edge] curta
       *[long-edge] longa
    }
summary-type = letra de { $points } pt
summary-sets =
    { $count ->
        [1] { $count } jogo
       *[other] { GROUPED($count) } jogos
    }
summary-legible-from = devem ser legíveis a cerca de { $metres } m ({ $feet } pés)
summary-envelope =
    { $box ->
        [yes] uma caixinha
       *[no] um envelope
    }
    para
    { $cards ->
        [1] { $cards } cartela
       *[other] { $cards } cartelas
    }
    de { $size }
summary-calibration =
    2 folhas { $paper }, frente e verso, virando na borda
    { $edge ->
        [short-edge] curta:
       *[long-edge] longa:
    }
    imprima a que tem a mesma orientação das suas cartelas
summary-crib-not-made = quem apresenta também precisa da cola: use { $folder } para recebê-la junto
summary-key-not-made = os bilhetes têm gabarito: use { $folder } para recebê-lo junto
summary-slides =
    { $count ->
        [1] { $count } slide
       *[other] { GROUPED($count) } slides
    }
summary-read-names =
    { $count ->
        [1] { $count } nome lido de { $source }: '{ $first }'
       *[other] { GROUPED($count) } nomes lidos de { $source }: de '{ $first }' a '{ $last }'
    }
summary-read-words =
    { $count ->
        [1] { $count } palavra lida de { $source }: '{ $first }'
       *[other] { GROUPED($count) } palavras lidas de { $source }: de '{ $first }' a '{ $last }'
    }
summary-read-pictures =
    { $count ->
        [1] { $count } figura lida de { $source }: '{ $first }'
       *[other] { GROUPED($count) } figuras lidas de { $source }: de '{ $first }' a '{ $last }'
    }

summary-stock = { $count } cartelas de { $size } em papel { $paper }
