hint-change =
    { $sets ->
        [no] togli { $omit }
       *[yes]
            { $omits ->
                [yes] usa { $change } e togli { $omit }
               *[no] usa { $change }
            }
    }
hint-report-bug = è un bug di cardgen: per favore segnalalo, indicando che cosa hai chiesto
