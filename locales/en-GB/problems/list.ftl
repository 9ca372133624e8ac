### Rosters and word lists: places in them, and entries that cannot be used.
### Errors, notes and hints start in lower case and have no full stop.

## Places. They stand before a colon and what is said of them. $numbers is a list of $count numbers.

# In a text file.
list-lines =
    { $count ->
        [one] line { $numbers }
       *[other] lines { $numbers }
    }
# In a workbook.
list-rows =
    { $count ->
        [one] row { $numbers }
       *[other] rows { $numbers }
    }
# Typed in the app, beside a file.
list-added = among the rows that you added
# One item of $numbers, with the start of what that row holds.
list-quoted-row = { $number } (“{ $text }”)
# The last item of a list that is too long to give in full.
list-more = { $count } more

## The list as a whole

list-empty = the list is empty
list-one-a-line = put one entry on each line, and check that the file was saved
# $text is a column's heading.
list-empty-column = the list is empty: there is nothing under “{ $text }”
list-fill-in = fill in that column, or pick another
list-all-hidden = the list is empty: all its rows are hidden or filtered out
list-show-rows = in the spreadsheet, show the rows that you want, and save it again
# $count is at least 3.
list-one-line = the whole list is on one line, which was split into { $count } entries
# A note: the list is read all the same.
list-only-capitals = “{ $text }” differs from another entry only in its capitals
list-repeat = “{ $text }” is repeated
list-change-one = remove or change one of them, as the trick could not tell them apart

## One entry. $text is the start of it, and $column a column's letter.

list-extra-field = there are more fields than headings, and “{ $text }” has none
list-add-quotes = put double quotes round any value that holds a comma or semicolon, or add the missing heading
# $code is four hexadecimal digits.
list-control = “{ $text }” holds the control character U+{ $code }
list-type-again = type the entry again
list-long-entry = “{ $text }” is longer than the limit of { $limit } characters
list-shorten = shorten it, or put each entry on a line of its own
list-date = column { $column } holds a date or time, not text
list-formatted-number = column { $column } holds the number { $text }, formatted to look otherwise
# $text is such as #N/A.
list-cell-error = column { $column } holds the error “{ $text }”
list-no-result = column { $column } holds a formula with no saved result
list-as-shown = type the entry over it as text, or open the workbook and save the sheet as CSV to keep what it shows
