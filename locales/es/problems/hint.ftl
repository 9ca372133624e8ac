hint-change =
    { $sets ->
        [no] quita { $omit }
       *[yes]
            { $omits ->
                [yes] usa { $change } y quita { $omit }
               *[no] usa { $change }
            }
    }
hint-report-bug = es un fallo de cardgen: por favor, comunica qué habías pedido
