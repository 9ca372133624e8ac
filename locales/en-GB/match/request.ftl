### Choices that do not go together, and files that cannot be read.
### $field, $cause and $omit are fields: --paper in the command, or “Paper” in a form.

## One field rules out another. Each of the hints says why.

request-list-sets-pairs = the length of the list sets the number of pairs: leave out { $omit }
