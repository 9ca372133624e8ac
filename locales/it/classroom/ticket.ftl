ticket-title = Biglietti d’uscita: { $title }
ticket-heading = Biglietti d’uscita
ticket-name = Biglietto { $letters }
ticket-keys =
    { $key-count ->
        [one] La chiave è { $keys }.
       *[other] Le chiavi sono { $keys }.
    }
