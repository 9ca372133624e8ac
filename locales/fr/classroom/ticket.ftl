ticket-title = Tickets de sortie : { $title }
ticket-heading = Tickets de sortie
ticket-name = Ticket { $letters }
ticket-keys =
    { $key-count ->
        [one] La clé est { $keys }.
       *[other] Les clés sont { $keys }.
    }
