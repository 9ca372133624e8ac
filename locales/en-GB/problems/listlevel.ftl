### The column of a class list that gives each pupil's level. Most follow a file's name and a line.
### The names of the levels are typed, so leave them in English.

listlevel-unknown = '{ $text }' is not a level
listlevel-names =
    write starter, core or extension, or 1, 2 or 3; support, expected and higher are known too
listlevel-blank =
    { $count ->
        [one] no level is given, so the class’s usual level is used
       *[other] no levels are given, so the class’s usual level is used
    }
# $text is a number, under a heading such as Set.
listlevel-which-way = '{ $text }' could be read two ways, as the heading does not say whether 1 is the highest level or the lowest
listlevel-one-is-top = if 1 is your top set, use { $change }
listlevel-three-is-top = if 1 is the easiest level, use { $change }
# Each number counts pupils.
listlevel-read = levels: { $starter } starter, { $core } core and { $extension } extension
# $field is the field that names this column.
listlevel-everyone = everyone has a sheet at each level; with { $field } each would have only their own
