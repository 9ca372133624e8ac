ticket-title = Wyjściówki: { $title }
ticket-heading = Wyjściówki
ticket-name = Wyjściówka { $letters }
ticket-keys =
    { $key-count ->
        [one] Klucz to { $keys }.
       *[other] Klucze to { $keys }.
    }
