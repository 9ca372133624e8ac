stacking-title = { $title }: ordine delle carte
stacking-lead = Come preparare { WORDS($pairs) } coppie con un normale mazzo di carte francesi.
stacking-mates =
    Due carte da gioco sono <b>gemelle</b> se hanno lo stesso valore e lo stesso colore. Picche va
    con fiori, e cuori con quadri. Leggi ogni riga da sinistra a destra: la prima carta è quella in
    cima al mazzo a faccia in giù.
stacking-top = La metà superiore
stacking-bottom = La metà inferiore: le gemelle, nello stesso ordine
stacking-any-cards =
    Vanno bene anche altre carte, purché le due metà abbiano lo stesso ordine. Taglia il mazzo
    quante volte vuoi, ma non mescolarlo mai. La tua frase è:
stacking-whole-deck = Il mazzo intero
stacking-jokers =
    Togli i jolly. Ordina ogni seme dall’asso al re, alternando i colori. Ottieni 26 coppie, e serve
    una frase di 25 passi.
stacking-rank =
    { $rank ->
        [1] A
        [11] J
        [12] Q
        [13] K
       *[other] { $rank }
    }
