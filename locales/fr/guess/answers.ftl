answers-lead =
    { $level ->
        [starter] Fiches de niveau découverte sur les { $deck }, de 1 à { $max }, tirage { $seed }.
       *[core] Fiches de niveau standard sur les { $deck }, de 1 à { $max }, tirage { $seed }.
        [extension]
            Fiches de niveau approfondi sur les { $deck }, de 1 à { $max }, tirage { $seed }.
        [mixed] Fiches d’exercices sur les { $deck }, de 1 à { $max }, tirage { $seed }.
    }
answers-ticket-lead = Tickets sur les { $deck }, tirage { $seed }.
