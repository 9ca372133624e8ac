### Hints that serve many faults.
### Like all errors, warnings and hints, they start in lower case and have no full stop.

# $change is one or more fields with values: --paper a3 in the command, or “Paper: A3” in a form.
# $omit is one or more fields. Any hint that proposes a change may use them.
hint-change =
    { $sets ->
        [no] leave out { $omit }
       *[yes]
            { $omits ->
                [yes] use { $change }, and leave out { $omit }
               *[no] use { $change }
            }
    }
hint-report-bug = this is a bug in cardgen: please report what you asked for
