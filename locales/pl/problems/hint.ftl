hint-change =
    { $sets ->
        [no] pomiń { $omit }
       *[yes]
            { $omits ->
                [yes] użyj { $change } i pomiń { $omit }
               *[no] użyj { $change }
            }
    }
hint-report-bug = to błąd programu cardgen: zgłoś go, podając użyte ustawienia
