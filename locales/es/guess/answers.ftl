answers-lead =
    { $level ->
        [starter]
            Para las fichas de iniciación sobre { $deck }, del 1 al { $max }, con la semilla
            { $seed }.
       *[core]
            Para las fichas de nivel intermedio sobre { $deck }, del 1 al { $max }, con la semilla
            { $seed }.
        [extension]
            Para las fichas de ampliación sobre { $deck }, del 1 al { $max }, con la semilla
            { $seed }.
        [mixed] Para las fichas sobre { $deck }, del 1 al { $max }, con la semilla { $seed }.
    }
answers-ticket-lead = Para los tiques sobre { $deck }, con la semilla { $seed }.
