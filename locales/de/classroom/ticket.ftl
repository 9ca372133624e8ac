ticket-title = Exit-Tickets: { $title }
ticket-heading = Exit-Tickets
ticket-name = Ticket { $letters }
ticket-keys =
    { $key-count ->
        [one] Der Schlüssel ist { $keys }.
       *[other] Die Schlüssel sind { $keys }.
    }
