### Choices that do not go together, and files that cannot be read.
### $field, $cause and $omit are fields: --paper in the command, or “Paper” in a form.

request-one-or-other = this needs either { $first } or { $second }

## One field rules out another. Each of the hints says why.

request-keys-are-a-scheme = your keys are a scheme of their own: leave out { $omit }
request-list-sets-range = the length of the list sets the range: leave out { $omit }
request-level-is-range = here the level only chooses the range: leave out { $omit }
request-needs-remainders = { $field } is only for the remainders cards
