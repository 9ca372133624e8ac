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
misfit-shorter-list = usa un elenco più breve, o voci più corte
misfit-smaller-range = riduci { $max }
misfit-far-larger = usa un foglio molto più grande

misfit-small-type = un testo a { $points } pt si legge male: meglio carte più grandi
