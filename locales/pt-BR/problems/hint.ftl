hint-change =
    { $sets ->
        [no] retire { $omit }
       *[yes]
            { $omits ->
                [yes] use { $change } e retire { $omit }
               *[no] use { $change }
            }
    }
hint-report-bug = isto é um defeito do cardgen: por favor, relate o que você pediu
