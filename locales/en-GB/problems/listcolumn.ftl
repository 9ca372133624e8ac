### Choosing the column that holds a list. $text is what a cell holds, $name is what the user asked
### for, and $change is a choice of column: --column B in the command, or “Column: B” in a form.

listcolumn-which = cannot tell which column holds the list
# One of several, each for a column that starts with $text. A form shows them as buttons.
listcolumn-use = for “{ $text }”, use { $change }
listcolumn-join = to join two columns as “{ $text }”, use { $change }
listcolumn-one-column = or put the entries down one column, headed Name or Word
listcolumn-whole-lines = if each whole line is one entry, save the list as a .txt file with no tabs

listcolumn-missing = there is no column “{ $name }”
listcolumn-twins = more than one column is headed “{ $name }”

listcolumn-not-pupils = the list is headed “{ $text }”, not with pupils' names
listcolumn-add-name = add a column headed Name
listcolumn-anyway = to read this column all the same, use { $change }

## Notes on a list that was read

listcolumn-first-entry = “{ $text }” was read as an entry
listcolumn-if-heading = if it is a heading, use { $change }
listcolumn-as-heading = “{ $text }” was taken for a heading; if it is an entry, put the heading Word above it
# $column is a letter.
listcolumn-merged = column { $column } has no heading, and was read as more of the name to its left
listcolumn-half = “{ $text }” seems to hold half of each name, and the other half was not found
listcolumn-other-half = “{ $text }” was taken for the other half of each name
listcolumn-logins = “{ $text }” seems to hold logins or numbers, not names
# $name is a column, and $values lists what it holds.
listcolumn-no-match = no row has “{ $value }” under “{ $name }”, which holds { $values }
listcolumn-no-condition = the rows to read need a column and a value
listcolumn-condition = put = between them, as in Class=7A
