ticket-title = Bilhetes de saída: { $title }
ticket-heading = Bilhetes de saída
ticket-name = Bilhete { $letters }
ticket-keys =
    { $key-count ->
        [1] A chave é { $keys }.
       *[other] As chaves são { $keys }.
    }
