name-unknown = '{ $name }' não é uma das opções
name-did-you-mean = você quis dizer '{ $value }'?
name-choose-from =
    { $more ->
        [yes] escolha entre { $names }, …
       *[no] escolha entre { $names }
    }
name-or-picture = ou indique um arquivo de imagem
