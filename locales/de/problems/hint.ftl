hint-change =
    { $sets ->
        [no] lassen Sie { $omit } weg
       *[yes]
            { $omits ->
                [yes] verwenden Sie { $change } und lassen Sie { $omit } weg
               *[no] verwenden Sie { $change }
            }
    }
hint-report-bug = das ist ein Fehler in cardgen: bitte melden Sie, was Sie erstellen wollten
