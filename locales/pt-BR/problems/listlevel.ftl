listlevel-unknown = '{ $text }' não é um nível
listlevel-names = escreva inicial, intermediário ou avançado, ou então 1, 2 ou 3
listlevel-blank =
    { $count ->
        [1] falta o nível, então vale o nível padrão da turma
       *[other] faltam os níveis, então vale o nível padrão da turma
    }
listlevel-sets =
    1 é lido como inicial e 3 como avançado: se o seu grupo 1 é o mais adiantado, escreva os nomes
listlevel-read =
    níveis: { $starter } no inicial, { $core } no intermediário e { $extension } no avançado
listlevel-everyone = todos têm uma folha de cada nível; com { $field }, cada um teria só a sua
