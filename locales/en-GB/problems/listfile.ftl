### The file that holds a list: its kind, its encoding and its sheets.

## Kinds of file

listfile-unreadable =
    { $kind ->
        [pdf] this is a PDF, which cannot be read as a list
        [document] this is an RTF or old Word (.doc) document, which cannot be read as a list
        [office] this file has a password, or is neither a workbook nor a document
       *[other] this kind of file cannot be read as a list
    }
listfile-binary = this is a binary file, not text
listfile-save-as = save it as CSV, DOCX or XLSX, or as plain text with one entry a line
listfile-not-plain = this is not plain text
listfile-save-as-text = save it as a text (.txt) file
listfile-damaged = the file is damaged or incomplete
listfile-export-again = download or export it again, or open it and save a new copy
listfile-open-quote = a field opens with a quote that is not closed at its end
listfile-close-quote = add the closing quote, or remove the opening one

## Encodings. $encoding is a name such as windows-1252.

listfile-unknown-encoding = there is no encoding called “{ $name }”
# Give the code pages that your readers are likeliest to meet.
listfile-encodings =
    use a name such as utf-8, utf-16le, windows-1252 (Western), windows-1250 (Central European) or
    windows-1254 (Turkish)
listfile-malformed = the text is not valid { $encoding }
# $word is the first word that has an accent or the like.
listfile-guessed = the file is not in Unicode and was read as { $encoding }, so check that “{ $word }” looks right
# $field is the option or control that names an encoding.
listfile-name-encoding = save the file as UTF-8, or name its encoding with { $field }, such as windows-1250
listfile-if-utf-16 = if it is text in UTF-16, use { $change }

## Sheets. $name is a sheet's name.

# A place, before a colon and what is wrong there.
listfile-sheet = sheet “{ $name }”
listfile-which-sheet = cannot tell which sheet or table holds the list
listfile-no-sheet = there is no sheet called “{ $name }”
listfile-one-sheet = sheet “{ $name }” was read, and the rest were passed over
listfile-hidden-sheet = the hidden sheet “{ $name }” was passed over
listfile-has-no-sheets = this is not a workbook, so it has no sheets to choose from
