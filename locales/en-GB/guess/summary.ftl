### What was read and made. $size is a card's size, and $paper a name or a size.

summary-shorter-range = its cards stop at { $max }, so that they fit the sheet

## The lists of names

summary-scheme = 1 to { $max } on { $cards } cards of up to { $fullest } numbers
# A theme's first and last entries.
summary-span = { $first } to { $last }
summary-then = { $first }, then { $second }
