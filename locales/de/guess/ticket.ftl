ticket-keys =
    { $key-count ->
        [one] Der Schlüssel ist { $keys }.
       *[other] Die Schlüssel sind { $keys }.
    }
