ticket-keys =
    { $key-count ->
        [one] Klucz to { $keys }.
       *[other] Klucze to { $keys }.
    }
