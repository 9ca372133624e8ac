### What `cardgen read` prints of a list.

## Headings. Each stands over lines that start with a number or a column's letter.

listreport-entries = Entries
listreport-passed-over = Passed over
listreport-columns = Columns
listreport-sheets = Sheets

## Lines

# $text is what a row holds, and $reason is one of the messages in listrow.ftl.
listreport-row = “{ $text }”: { $reason }
# $text is a column's heading or first entry, or a sheet's name.
listreport-choice =
    { $used ->
        [yes] { $text } (read)
       *[no] { $text }
    }
# Where a list came from. $headings are those of the columns read.
listreport-source = { $file } ({ $headings })
