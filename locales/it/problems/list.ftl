list-lines =
    { $count ->
        [one] riga { $numbers }
       *[other] righe { $numbers }
    }
list-rows =
    { $count ->
        [one] riga { $numbers }
       *[other] righe { $numbers }
    }
list-added = tra le righe che hai aggiunto
list-quoted-row = { $number } («{ $text }»)
list-more = { $count } in più

list-empty = l’elenco è vuoto
list-one-a-line = metti una voce per riga e controlla di aver salvato il file
list-empty-column = l’elenco è vuoto: sotto «{ $text }» non c’è nulla
list-fill-in = compila quella colonna, o scegline un’altra
list-all-hidden = l’elenco è vuoto: tutte le righe sono nascoste o escluse da un filtro
list-show-rows = nel foglio di calcolo mostra le righe che ti servono e salvalo di nuovo
list-one-line = l’elenco è tutto su una riga, che è stata divisa in { $count } voci
list-only-capitals = «{ $text }» differisce da un’altra voce solo per le maiuscole
list-repeat = la voce «{ $text }» è ripetuta
list-change-one = togline o cambiane una, perché il gioco non potrebbe distinguerle

list-extra-field = ci sono più campi che intestazioni, e «{ $text }» non ne ha una
list-add-quotes =
    metti tra virgolette doppie ogni valore che contiene una virgola o un punto e virgola, o
    aggiungi l’intestazione mancante
list-control = «{ $text }» contiene il carattere di controllo U+{ $code }
list-type-again = scrivi di nuovo la voce
list-long-entry = «{ $text }» supera il limite di { $limit } caratteri
list-shorten = accorcia la voce, o metti ogni voce su una riga a sé
list-date = la colonna { $column } contiene una data o un’ora, non un testo
list-formatted-number =
    la colonna { $column } contiene il numero { $text }, formattato in modo da apparire diverso
list-cell-error = la colonna { $column } contiene l’errore «{ $text }»
list-no-result = la colonna { $column } contiene una formula senza risultato salvato
list-as-shown =
    riscrivi la voce come testo, oppure apri la cartella di lavoro e salva il foglio come CSV per
    conservare ciò che mostra
