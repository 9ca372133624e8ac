listlevel-unknown = '{ $text }' não é um nível
listlevel-names =
    escreva 1, 2 ou 3, ou starter, core ou extension; support, expected e higher também valem
listlevel-blank =
    { $count ->
        [1] falta o nível, então vale o nível padrão da turma
       *[other] faltam os níveis, então vale o nível padrão da turma
    }
listlevel-sets =
    1 é lido como starter (inicial) e 3 como extension (avançado): se o seu grupo 1 é o mais
    adiantado, escreva os nomes
listlevel-read =
    níveis: { $starter } no inicial, { $core } no intermediário e { $extension } no avançado
listlevel-everyone = todos têm uma folha de cada nível; com { $field }, cada um teria só a sua
