deck-bases = as bases vão de base2 (binary) a base16
deck-no-colours = { $scheme } não tem cartelas coloridas
deck-colour-bases = as cores representam os algarismos das bases 3 a 7: tente { $change }
deck-card-count =
    { $count ->
        [1] { $scheme } tem { $count } cartela para os números de 1 a { $max }
       *[other] { $scheme } tem { GROUPED($count) } cartelas para os números de 1 a { $max }
    }
deck-change-range = um jogo tem de 1 a { GROUPED($most) } cartelas: escolha outro intervalo
deck-too-many-marks = acima de { GROUPED($most) } há marcas demais para contar de cabeça
deck-too-short = estas cartelas precisam de pelo menos { $least } itens
deck-best-for-lies = use { $change }: 15 e 63 são os melhores para apresentar
deck-too-many-windows = acima de { $most } há janelas demais para recortar à mão
deck-no-primes = o 1 não está em nenhuma cartela de primos, então não haveria cartelas
deck-wrong-length = o sistema não aceita uma lista deste tamanho: { $why }

deck-key-count = um jogo aceita de 1 a { $most } chaves, todas maiores que zero
deck-key-twice = a chave { $key } aparece duas vezes, e cada cartela precisa da sua
deck-keys-leave-a-gap = estas chaves não formam { GROUPED($number) }
deck-add-a-key = ou acrescente uma chave de no máximo { $most }

deck-windows-in-order =
    cartelas com janelas não podem ter os itens embaralhados e não têm chave para mudar de lugar
deck-windows-cut-marks =
    cartelas com janelas são lidas pelos buracos, que cortariam as marcas do verso
deck-key-lost = com a chave escondida e sem verso marcado, ninguém conseguiria fazer a mágica
deck-key-cannot-hide = a chave não se esconde em uma cartela em ordem, onde vem sempre primeiro
deck-sets-alike = jogos em ordem seriam todos iguais
deck-lone-entries =
    { $count ->
        [one] uma cartela só tem '{ $entry }', então um sim entrega o segredo
       *[other] { $count } cartelas têm um só item, como '{ $entry }', então um sim entrega o segredo
    }
deck-hides-better = com { $counts } itens, cada cartela teria pelo menos { $least }
deck-digits-in-title = o espectador pode confundir os algarismos do título com números da cartela
deck-too-large-to-picture = o jogo é grande demais para ser mostrado ou jogado no folheto
deck-too-large-for-slides = o jogo é grande demais para os slides, então mostre as cartelas grandes
deck-too-large-for-a-page = as cartelas ficariam ilegíveis se fossem todas em uma página
deck-fewer-entries = use um jogo com menos itens
deck-no-such-secret = { $number } não está neste jogo
deck-secrets-run-to = escolha um segredo de 1 a { $max }
deck-answers-ran-out = as respostas acabaram antes das cartelas
deck-answer-each = dê uma resposta por linha para cada cartela

deck-has-no-menu = um menu lista palavras ou figuras, e este jogo tem números
deck-give-a-list = informe { $words } ou { $pictures }
deck-moduli = informe dois ou mais divisores, cada um de { $least } a { $most }
deck-common-factor =
    { $first } e { $second } têm o fator comum { $factor }, então segredos diferentes teriam as
    mesmas respostas
deck-remainders-repeat = estes restos só distinguem { $most } segredos, e depois se repetem
