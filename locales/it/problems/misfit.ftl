misfit-title = il titolo non sta su { a-card }
misfit-label = su carte di questo formato non c’è spazio per { $field }
misfit-link = il codice QR di questo link sarebbe troppo fitto per un telefono
misfit-shorter-link = usa un link più corto
misfit-giveaway =
    questo mazzo e il suo metodo non stanno su un biglietto da visita piegato a { $points } pt
misfit-entry = la voce «{ $entry }» è troppo lunga per { a-card } a { $points } pt
misfit-numbers =
    { $count ->
        [one] { $count } numero non sta su { a-card } a { $points } pt o più
       *[other] { GROUPED($count) } numeri non stanno su { a-card } a { $points } pt o più
    }
misfit-words =
    { $count ->
        [one] { $count } parola non sta su { a-card } a { $points } pt o più
       *[other] { GROUPED($count) } parole non stanno su { a-card } a { $points } pt o più
    }
misfit-pictures =
    { $count ->
        [one] { $count } immagine non sta su { a-card } a { $points } pt o più
       *[other] { GROUPED($count) } immagini non stanno su { a-card } a { $points } pt o più
    }
misfit-any-card =
    { GROUPED($count) } voci di questa lunghezza non stanno su una carta a { $points } pt
misfit-shorten = accorcia il testo
misfit-shorter-list = usa un elenco più breve, o voci più corte
misfit-smaller-range = riduci { $max }
misfit-far-larger = usa un foglio molto più grande

misfit-not-poker =
    questo mazzo è illeggibile su carte da poker, quindi il formato è { $name ->
        [tarot] quello dei tarocchi
        [jumbo] jumbo
       *[other] { $size }
    }
misfit-small-type = un testo a { $points } pt si legge male: meglio carte più grandi
misfit-crib-is-a-page =
    il promemoria è troppo lungo per un portafoglio, quindi occupa una pagina intera
