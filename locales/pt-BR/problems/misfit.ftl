misfit-title = o título não cabe em { a-card }
misfit-label = não há espaço para { $field } em cartelas deste tamanho
misfit-link = o QR code deste link ficaria miúdo demais para um celular ler
misfit-shorter-link = use um link mais curto
misfit-entry = '{ $entry }' é longo demais para { a-card } com letra de { $points } pt
misfit-shorten = encurte-o
misfit-not-poker =
    este jogo fica ilegível no tamanho pôquer, então as cartelas saem
    { $name ->
        [tarot] no tamanho tarô
        [jumbo] no tamanho jumbo
       *[other] com { $size }
    }
misfit-crib-is-a-page = a cola é longa demais para a carteira, então ocupa uma página inteira
misfit-giveaway =
    este jogo e seu método não cabem em um cartão de visita dobrado com letra de { $points } pt
misfit-no-room = não há espaço suficiente em uma cartela deste tamanho
