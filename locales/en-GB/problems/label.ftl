### The words and pictures that stand on the cards in place of numbers.
### Errors, warnings and hints start in lower case and have no full stop.

label-none = the list is empty
label-hint-give-one = give at least one entry

## $first and $second are places in the list, counted from 1.

label-repeated = '{ $text }' is both entry { $first } and entry { $second }
# The two are spelt differently, but look the same on a card.
label-alike = '{ $earlier }' and '{ $text }' print alike, as entries { $first } and { $second }
label-hint-repeated = remove or rename one: the trick cannot tell them apart
# $earlier and $text are the names of the two pictures.
label-same-picture = '{ $earlier }' and '{ $text }' are the same picture
label-hint-same-picture = remove one: with no captions, the trick cannot tell them apart
label-invisible = entry { $first } prints as nothing
label-hint-invisible = remove it, or type it again
