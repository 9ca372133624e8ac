listlevel-unknown = '{ $text }' não é um nível
listlevel-unknown-size = “{ $text }” não é um tamanho de texto
listlevel-sizes =
    escreva um tamanho de { $least } a { $most }, ou “ampliada”; deixe a célula vazia para o tamanho
    padrão
listlevel-large = ampliada, letra ampliada, fonte ampliada, ampliado, grande, letra grande, sim
listlevel-usual = padrão, padrao, normal, comum, regular, não, nao
listlevel-names = escreva inicial, intermediário ou avançado, ou então 1, 2 ou 3
listlevel-blank =
    { $count ->
        [1] falta o nível, então vale o nível padrão da turma
       *[other] faltam os níveis, então vale o nível padrão da turma
    }
listlevel-which-way = “{ $text }” pode ser lido de dois jeitos, pois o cabeçalho não diz se 1 é o nível mais alto ou o mais baixo
listlevel-one-is-top = se 1 é o seu grupo mais adiantado, use { $change }
listlevel-three-is-top = se 1 é o nível mais fácil, use { $change }
listlevel-read =
    níveis: { $starter } no inicial, { $core } no intermediário e { $extension } no avançado
listlevel-everyone = todos têm uma folha de cada nível; com { $field }, cada um teria só a sua
