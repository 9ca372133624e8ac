answers-title = Gabarito: { $title }
answers-heading = Gabarito
answers-lead =
    { $level ->
        [starter]
            Para as atividades de nível inicial com { $deck }, de 1 a { $max } (sorteio nº
            { $seed }).
       *[core]
            Para as atividades de nível intermediário com { $deck }, de 1 a { $max } (sorteio nº
            { $seed }).
        [extension]
            Para as atividades de nível avançado com { $deck }, de 1 a { $max } (sorteio nº
            { $seed }).
        [mixed] Para as atividades com { $deck }, de 1 a { $max } (sorteio nº { $seed }).
    }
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
answers-ticket-lead = Para os bilhetes com { $deck } (sorteio nº { $seed }).
answers-ticket-use =
    Separe os bilhetes por letra. Quem erra a primeira questão ainda não sabe fazer a mágica; quem
    erra as outras ainda não sabe fazer o caminho inverso ou registrá-lo.
