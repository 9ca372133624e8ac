### The column of a class list that gives each pupil's level. Most follow a file's name and a line.
### The names of the levels are typed, so leave them in English.

listlevel-unknown = '{ $text }' is not a level
listlevel-unknown-size = '{ $text }' is not a text size
# The word for large is read from listlevel-large, so use the same one.
listlevel-sizes =
    write a size from { $least } to { $most }, or 'large'; leave the cell empty for the usual size
# What a teacher may write in a cell to ask for large print, with commas between.
listlevel-large = large, large print, LP, big, yes
# The same, for the usual size.
listlevel-usual = usual, normal, standard, regular, no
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
