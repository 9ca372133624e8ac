answers-lead =
    { $level ->
        [starter]
            Per le schede di livello iniziale con { $deck }, da 1 a { $max }, sorteggio
            n. { $seed }.
       *[core]
            Per le schede di livello intermedio con { $deck }, da 1 a { $max }, sorteggio
            n. { $seed }.
        [extension]
            Per le schede di livello avanzato con { $deck }, da 1 a { $max }, sorteggio
            n. { $seed }.
        [mixed] Per le schede con { $deck }, da 1 a { $max }, sorteggio n. { $seed }.
    }
answers-ticket-lead = Per i biglietti con { $deck }, sorteggio n. { $seed }.
