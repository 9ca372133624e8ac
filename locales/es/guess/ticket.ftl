ticket-keys =
    { $key-count ->
        [one] La clave es { $keys }.
       *[other] Las claves son { $keys }.
    }
