### Hints that serve many faults.
### Like all errors, warnings and hints, they start in lower case and have no full stop.

# $change is a field and a value: --paper a3 in the command, or “Paper: A3” in a form.
hint-use = use { $change }
# $omit is one or more fields.
hint-omit = leave out { $omit }
hint-report-bug = this is a bug in cardgen: please report what you asked for
