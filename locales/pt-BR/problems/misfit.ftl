misfit-title = o título não cabe em { a-card }
misfit-label = não há espaço para { $field } em cartelas deste tamanho
misfit-link = o QR code deste link ficaria miúdo demais para um celular ler
misfit-shorter-link = use um link mais curto
misfit-giveaway =
    este jogo e seu método não cabem em um cartão de visita dobrado com letra de { $points } pt
misfit-entry = '{ $entry }' é longo demais para { a-card } com letra de { $points } pt
misfit-numbers =
    { $count ->
        [1] { $count } número não cabe em { a-card } com { $points } pt ou mais
       *[other] { GROUPED($count) } números não cabem em { a-card } com { $points } pt ou mais
    }
misfit-words =
    { $count ->
        [1] { $count } palavra não cabe em { a-card } com { $points } pt ou mais
       *[other] { GROUPED($count) } palavras não cabem em { a-card } com { $points } pt ou mais
    }
misfit-pictures =
    { $count ->
        [1] { $count } figura não cabe em { a-card } com { $points } pt ou mais
       *[other] { GROUPED($count) } figuras não cabem em { a-card } com { $points } pt ou mais
    }
misfit-any-card =
    { GROUPED($count) } itens deste tamanho não cabem em uma cartela com { $points } pt
misfit-shorten = encurte-o
misfit-shorter-list = use uma lista menor ou itens mais curtos
misfit-smaller-range = diminua { $max }
misfit-far-larger = use um papel bem maior

misfit-not-poker =
    este jogo fica ilegível no tamanho pôquer, então as cartelas saem
    { $name ->
        [tarot] no tamanho tarô
        [jumbo] no tamanho jumbo
       *[other] com { $size }
    }
misfit-small-type = letra de { $points } pt é difícil de ler: cartelas maiores ajudariam
misfit-crib-is-a-page = a cola é longa demais para a carteira, então ocupa uma página inteira
