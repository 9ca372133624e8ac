listcolumn-which = não foi possível saber qual coluna contém a lista
listcolumn-use = para “{ $text }”, use { $change }
listcolumn-join = para juntar duas colunas como “{ $text }”, use { $change }
listcolumn-one-column = ou ponha os itens em uma só coluna, com o cabeçalho Nome ou Palavra
listcolumn-whole-lines =
    se cada linha inteira for um item, salve a lista como arquivo .txt sem tabulações

listcolumn-missing = não há coluna “{ $name }”
listcolumn-twins = mais de uma coluna tem o cabeçalho “{ $name }”

listcolumn-not-pupils = o cabeçalho da lista é “{ $text }”, que não indica nomes de alunos
listcolumn-add-name = acrescente uma coluna com o cabeçalho Nome
listcolumn-anyway = para ler esta coluna mesmo assim, use { $change }

listcolumn-first-entry = “{ $text }” foi lido como item
listcolumn-if-heading = se for um cabeçalho, use { $change }
listcolumn-as-heading =
    “{ $text }” foi lido como cabeçalho; se for um item, ponha acima dele o cabeçalho Palavra
listcolumn-merged =
    a coluna { $column } não tem cabeçalho e foi lida como continuação do nome à esquerda
listcolumn-half = “{ $text }” parece conter metade de cada nome, e a outra metade não foi encontrada
listcolumn-other-half = “{ $text }” foi lida como a outra metade de cada nome
listcolumn-logins = “{ $text }” parece conter logins ou números, e não nomes
listcolumn-no-match = nenhuma linha tem “{ $value }” em “{ $name }”, que contém { $values }
listcolumn-no-condition = para escolher as linhas, são necessários uma coluna e um valor
listcolumn-condition = ponha = entre eles, como em Turma=7A
