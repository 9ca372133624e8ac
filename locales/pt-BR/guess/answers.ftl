answers-lead =
    { $level ->
        [starter]
            Para as atividades de nível inicial com { $deck }, de 1 a { $max } (sorteio nº
            { $seed }).
       *[core]
            Para as atividades de nível intermediário com { $deck }, de 1 a { $max } (sorteio nº
            { $seed }).
        [extension]
            Para as atividades de nível avançado com { $deck }, de 1 a { $max } (sorteio nº
            { $seed }).
        [mixed] Para as atividades com { $deck }, de 1 a { $max } (sorteio nº { $seed }).
    }
answers-ticket-lead = Para os bilhetes com { $deck } (sorteio nº { $seed }).
