ticket-keys =
    { $key-count ->
        [1] A chave é { $keys }.
       *[other] As chaves são { $keys }.
    }
