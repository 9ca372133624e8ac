marks-how-to-read =
    { $look ->
       *[classic]
            Com qualquer ponta para cima, leia a roseta do canto superior esquerdo como um relógio e
            ache a pétala vazada.
        [midnight]
            Com qualquer ponta para cima, leia o anel de luas do canto superior esquerdo como um
            relógio e ache a lua mais cheia.
        [party]
            Com qualquer ponta para cima, leia o fogo de artifício do canto superior esquerdo como
            um relógio e ache a faísca que termina em anel.
        [victorian]
            Com qualquer ponta para cima, numere as flores do canto superior esquerdo como teclas de
            telefone, em três colunas e quatro linhas, e ache a de miolo vazado.
        [plain]
            Com qualquer ponta para cima, numere os anéis do canto superior esquerdo como teclas de
            telefone, em três colunas e quatro linhas, e ache o que não tem ponto.
    }
marks-gives-key =
    { $code ->
       *[clock] A hora indica a chave da cartela.
        [keypad] A posição indica a chave da cartela.
    }
marks-gives-suits =
    { $code ->
       *[clock] A hora indica a chave e os naipes da cartela.
        [keypad] A posição indica a chave e os naipes da cartela.
    }
marks-second-dial = O canto superior direito, sem marca ou marcado do mesmo jeito, indica a linha.
marks-month-letter = Aqui, m indica uma cartela dos meses.

marks-of-month = m{ $meaning }
marks-hour =
    { $code ->
       *[clock]
            { $hour ->
                [1] { $hour } hora
               *[other] { $hour } horas
            }
        [keypad] posição { $hour }
    }
marks-described = { marks-hour } quer dizer { $meaning }.

marks-row-hour =
    { $code ->
       *[clock] Hora
        [keypad] Posição
    }
marks-row-key = Chave
marks-row-left = Esq.
marks-row-plain = Nada
marks-row-right = Dir. { $hour }
