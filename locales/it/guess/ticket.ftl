ticket-keys =
    { $key-count ->
        [one] La chiave è { $keys }.
       *[other] Le chiavi sono { $keys }.
    }
