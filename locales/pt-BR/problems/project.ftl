project-line = linha { $line }
project-syntax = não foi possível ler esta linha
project-example =
    escreva uma chave, um sinal de igual e um valor, com o texto entre aspas: scheme = "base4"
project-straight-quotes =
    use aspas retas ("), e não curvas; um editor de texto simples digita as retas
project-forward-slashes = escreva o caminho com / no lugar de \, ou ponha-o entre aspas simples
project-path-has-escape = o caminho de '{ $key }' contém uma \ que foi lida como caractere especial
project-unknown-key = '{ $key }' não é uma chave conhecida
project-keys-are-options = as chaves são as opções longas do comando, como scheme e card-size
project-key-twice = '{ $key }' aparece duas vezes
project-not-one-value = '{ $key }' aceita um só valor
project-cannot-save = '{ $key }' só vale na linha de comando
project-remove-line = remova essa linha
project-makes-nothing = o projeto não diz o que criar
project-add-make = acrescente uma linha como make = "pdf cards" ou make = "pack classroom"
project-newer =
    isto foi salvo por um cardgen mais novo: é da versão { $version }, e este lê a versão { $known }
project-update = atualize o cardgen e abra de novo
project-bad-version = não existe a versão '{ $version }'
project-write-version = escreva version = { $known }
project-damaged = o zip está danificado ou tem senha
project-not-one-inside =
    { $count ->
        [0] este zip não tem nenhum arquivo de projeto (.toml)
       *[other] este zip tem vários arquivos de projeto (.toml)
    }
project-not-inside = o projeto precisa de { $name }, que não está no zip
project-save-again = use o zip que o cardgen salvou como projeto, ou salve o projeto de novo
project-too-large = um projeto comporta no máximo { $megabytes } MB, em { GROUPED($count) } arquivos
project-smaller-files = use menos figuras e fontes, ou arquivos menores
