### These agree with "linha".

listrow-headings = contém os cabeçalhos
listrow-directive = diz a um programa como ler o arquivo
listrow-above =
    { $count ->
        [1] ignorada, pois está acima da lista
       *[other] ignoradas, pois estão acima da lista
    }
listrow-blank =
    { $count ->
        [1] ignorada, pois não tem nada na coluna lida
       *[other] ignoradas, pois não têm nada na coluna lida
    }
listrow-hidden =
    { $count ->
        [1] ignorada, pois está oculta ou filtrada
       *[other] ignoradas, pois estão ocultas ou filtradas
    }
listrow-not-asked-for = não está entre as linhas pedidas
listrow-no-value =
    { $count ->
        [1] ignorada, pois não tem nada na coluna que escolhe as linhas
       *[other] ignoradas, pois não têm nada na coluna que escolhe as linhas
    }
listrow-unlisted =
    { $count ->
        [1] ignorada, pois não tem marcador nem número como as outras
       *[other] ignoradas, pois não têm marcador nem número como as outras
    }
listrow-in-the-file = ignorada, pois já está no arquivo
listrow-title =
    { $count ->
        [1] ignorada, pois parece um título ou subtítulo
       *[other] ignoradas, pois parecem títulos ou subtítulos
    }
listrow-repeated-headings =
    { $count ->
        [1] ignorada, pois é outra linha de cabeçalhos
       *[other] ignoradas, pois são outras linhas de cabeçalhos
    }
listrow-rule =
    { $count ->
        [1] ignorada, pois é só uma divisória
       *[other] ignoradas, pois são só divisórias
    }
listrow-summary =
    { $count ->
        [1] ignorada, pois é um total, uma média ou outra linha que não é de aluno
       *[other] ignoradas, pois são totais, médias ou outras linhas que não são de alunos
    }
listrow-no-name =
    { $count ->
        [1] ignorada, pois não contém nome
       *[other] ignoradas, pois não contêm nomes
    }
listrow-later-section =
    { $count ->
        [1] ignorada, pois está em uma seção posterior do relatório
       *[other] ignoradas, pois estão em uma seção posterior do relatório
    }
listrow-same-pupil =
    { $count ->
        [1] ignorada, pois uma linha anterior tem o mesmo nome e a mesma matrícula
       *[other] ignoradas, pois linhas anteriores têm os mesmos nomes e matrículas
    }

listrow-maybe-title =
    { $count ->
        [1] lida como item, mas pode ser um título ou uma linha solta
       *[other] lidas como itens, mas podem ser títulos ou linhas soltas
    }
listrow-maybe-summary =
    { $count ->
        [1] lida como aluno, mas pode não ser um nome
       *[other] lidas como alunos, mas podem não ser nomes
    }
listrow-maybe-staff =
    { $count ->
        [1] lida como aluno, mas pode ser um professor
       *[other] lidas como alunos, mas podem ser professores
    }
listrow-namesake =
    { $count ->
        [1] repete um nome anterior e foi lida como outro aluno
       *[other] repetem nomes anteriores e foram lidas como outros alunos
    }
listrow-part-of-name =
    { $count ->
        [1] tem só parte de um nome
       *[other] têm só parte de um nome
    }
listrow-crowded =
    { $count ->
        [1] lida como um item, mas parece conter mais
       *[other] cada uma foi lida como um item, mas parece conter mais
    }
listrow-line-break =
    { $count ->
        [1] uma quebra de linha ou tabulação neste item virou espaço
       *[other] quebras de linha ou tabulações nestes itens viraram espaços
    }
listrow-marker-removed =
    { $count ->
        [1] o começo foi entendido como marcador de lista e removido
       *[other] o começo de cada uma foi entendido como marcador de lista e removido
    }
listrow-marker-kept =
    { $count ->
        [1] o começo foi mantido, mas pode ser um marcador de lista
       *[other] o começo de cada uma foi mantido, mas pode ser um marcador de lista
    }
listrow-no-marker =
    { $count ->
        [1] lida como item, embora não tenha número nem marcador como as outras
       *[other] lidas como itens, embora não tenham número nem marcador como as outras
    }
