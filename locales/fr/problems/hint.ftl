hint-change =
    { $sets ->
        [no] retirez { $omit }
       *[yes]
            { $omits ->
                [yes] utilisez { $change } et retirez { $omit }
               *[no] utilisez { $change }
            }
    }
hint-report-bug = c’est un bug de cardgen : merci de le signaler, en précisant votre demande
