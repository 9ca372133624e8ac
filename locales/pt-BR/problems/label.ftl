label-none = a lista está vazia
label-hint-give-one = informe pelo menos um item

label-repeated = '{ $text }' é o item { $first } e também o item { $second }
label-alike =
    '{ $earlier }' e '{ $text }', os itens { $first } e { $second }, saem iguais na impressão
label-hint-repeated = remova ou renomeie um deles: a mágica não consegue distingui-los
label-same-picture = '{ $earlier }' e '{ $text }' são a mesma figura
label-hint-same-picture = remova uma: sem legendas, a mágica não consegue distingui-las
label-invisible = o item { $first } sai em branco na impressão
label-hint-invisible = remova-o ou digite-o de novo
