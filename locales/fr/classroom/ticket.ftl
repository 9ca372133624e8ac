ticket-title = Billets de sortie : { $title }
ticket-heading = Billets de sortie
ticket-name = Billet { $letters }
ticket-keys =
    { $key-count ->
        [one] La clé est { $keys }.
       *[other] Les clés sont { $keys }.
    }
