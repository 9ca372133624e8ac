ticket-keys =
    { $key-count ->
        [one] La clé est { $keys }.
       *[other] Les clés sont { $keys }.
    }
