### Faults in the files asked for. $format is pdf, svg, png, html or docx.

output-shop-format = this shop does not take { $format } files
output-wrong-ending = { $name } is no name for a { $format } file
# $part is a name that is typed, such as cards.
output-not-text = { $part } is drawn to size, and a Word file holds only the parts made of text
output-not-slides = { $part } is not a set of slides, so it cannot be a PowerPoint file
output-not-a-file = '{ $name }' does not name a file
# $count is always more than 1.
output-too-many-files = that would take { GROUPED($count) } files
output-one-name = { $omit } names just one: leave it out, and they will be numbered
output-too-many-sheets = { GROUPED($count) } sheets are too many for a web page
output-pdf-holds-more = the limit is { GROUPED($most) }; a PDF holds many more pages in one file
output-no-such-page = there is no page { $page }
output-pages-run-to = pages are counted from 0 to { $last }
