list-lines =
    { $count ->
        [1] linha { $numbers }
       *[other] linhas { $numbers }
    }
list-rows =
    { $count ->
        [1] linha { $numbers }
       *[other] linhas { $numbers }
    }
list-added = entre as linhas que você acrescentou
list-quoted-row = { $number } (“{ $text }”)
list-more = mais { $count }

list-empty = a lista está vazia
list-one-a-line = ponha um item em cada linha e confira se o arquivo foi salvo
list-empty-column = a lista está vazia: não há nada embaixo de “{ $text }”
list-fill-in = preencha essa coluna ou escolha outra
list-all-hidden = a lista está vazia: todas as linhas estão ocultas ou filtradas
list-show-rows = na planilha, mostre as linhas que você quer e salve de novo
list-one-line = a lista toda está em uma linha, que foi dividida em { $count } itens
list-only-capitals = “{ $text }” só difere de outro item nas maiúsculas
list-repeat = “{ $text }” se repete
list-change-one = remova ou altere um deles, pois a mágica não conseguiria distingui-los

list-extra-field = há mais campos que cabeçalhos, e “{ $text }” ficou sem nenhum
list-add-quotes =
    ponha entre aspas duplas os valores com vírgula ou ponto e vírgula, ou acrescente o cabeçalho
    que falta
list-control = “{ $text }” contém o caractere de controle U+{ $code }
list-type-again = digite o item de novo
list-long-entry = “{ $text }” passa do limite de { $limit } caracteres
list-shorten = encurte-o ou ponha cada item em sua própria linha
list-date = a coluna { $column } contém uma data ou hora, e não texto
list-formatted-number =
    a coluna { $column } contém o número { $text }, formatado para parecer outra coisa
list-cell-error = a coluna { $column } contém o erro “{ $text }”
list-no-result = a coluna { $column } contém uma fórmula sem resultado salvo
list-as-shown =
    digite o item por cima, como texto, ou abra a planilha e salve a aba como CSV para manter o que
    ela mostra
