answers-lead =
    { $level ->
        [starter]
            Do kart pracy na poziomie wstępnym: { $deck }, od 1 do { $max }, losowanie nr { $seed }.
       *[core]
            Do kart pracy na poziomie podstawowym: { $deck }, od 1 do { $max }, losowanie nr
            { $seed }.
        [extension]
            Do kart pracy na poziomie rozszerzonym: { $deck }, od 1 do { $max }, losowanie nr
            { $seed }.
        [mixed] Do kart pracy: { $deck }, od 1 do { $max }, losowanie nr { $seed }.
    }
answers-ticket-lead = Do wyjściówek: { $deck }, losowanie nr { $seed }.
