misfit-title = il titolo non sta su { a-card }
misfit-label = su carte di questo formato non c’è spazio per { $field }
misfit-link = il codice QR di questo link sarebbe troppo fitto per un telefono
misfit-shorter-link = usa un link più corto
misfit-entry = la voce «{ $entry }» è troppo lunga per { a-card } a { $points } pt
misfit-shorten = accorcia il testo
misfit-not-poker =
    questo mazzo è illeggibile su carte da poker, quindi il formato è { $name ->
        [tarot] quello dei tarocchi
        [jumbo] jumbo
       *[other] { $size }
    }
misfit-crib-is-a-page =
    il promemoria è troppo lungo per un portafoglio, quindi occupa una pagina intera
misfit-giveaway =
    questo mazzo e il suo metodo non stanno su un biglietto da visita piegato a { $points } pt
misfit-no-room = su una carta di questo formato c’è troppo poco spazio
