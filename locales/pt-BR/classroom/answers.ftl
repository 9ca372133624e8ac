answers-title = Gabarito: { $title }
answers-heading = Gabarito
answers-of-trick = { $trick } (sorteio nº { $seed }).
answers-how-to-mark =
    A resposta esperada está em negrito, seguida da resolução. Quando a questão pedir uma
    explicação, aceite qualquer redação com a mesma ideia.
answers-part-marks =
    Os pontos estão entre colchetes. Se a questão vale mais de um, considere acertos parciais.
answers-codes = O código no rodapé de cada folha indica o sorteio e o nível:
answers-level =
    { $level ->
        [starter] Inicial ({ $code })
       *[core] Intermediário ({ $code })
        [extension] Avançado ({ $code })
    }

answers-grid-title = Grade de correção: { $title }
answers-grid-heading = Grade de correção
answers-column = Q{ $number }{"\u00A0"}[{ $marks }]
answers-out-of = /{"\u00A0"}{ $total }

answers-ticket-heading = Gabarito dos bilhetes de saída
answers-ticket-use =
    Separe os bilhetes por letra. Quem erra a primeira questão ainda não sabe fazer a mágica; quem
    erra as outras ainda não sabe fazer o caminho inverso ou registrá-lo.
