ticket-title = Tiques de salida: { $title }
ticket-heading = Tiques de salida
ticket-name = Tique { $letters }
ticket-keys =
    { $key-count ->
        [one] La clave es { $keys }.
       *[other] Las claves son { $keys }.
    }
