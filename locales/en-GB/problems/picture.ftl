### Reading the user's pictures, and writing PNG files.
### Errors, warnings and hints start in lower case and have no full stop.

## Files that cannot be read. The file's name is put before each.

picture-unknown-format = this is not a PNG, JPEG, GIF, BMP, SVG or WebP picture
# $format is a name such as HEIC.
picture-foreign-format = this picture is in { $format } format, which cannot be read
picture-hint-convert = open it in a program that shows it, and export or save it as JPEG or PNG
picture-hint-take-out = if it is not meant for the cards, take it out of the folder
# $names lists the folder's other such files, or the first few and an ellipsis.
picture-hint-others = the same goes for { $names }
picture-cut-short = this picture cannot be read, as the file stops part way through
# $why is the decoder's own account, in English.
picture-damaged = this picture cannot be read ({ $why })
picture-hint-save-again = open it in a picture editor and save it again as PNG, JPEG or WebP
picture-too-large = a picture of { GROUPED($width) } × { GROUPED($height) } pixels is too large to hold
picture-hint-scale-down = scale it down: 2,000 pixels across is plenty for a card

## SVG files. The file's name is put before each.

picture-blank = this drawing has nothing on its page
picture-hint-export = open it in a drawing program and export it as PNG
picture-hint-outline-text = convert the text to paths or outlines in your drawing program, or export it as PNG
# $fonts lists the names of one or more fonts, and $font is another.
picture-stand-in = this drawing’s text asks for { $fonts }, and is drawn in { $font } instead
picture-links-out =
    this drawing needs another file, '{ $name }', and nothing is loaded from outside it
picture-hint-embed = embed its pictures and styles in your drawing program, or export it as PNG
# $what is a word of SVG or CSS, such as foreignObject.
picture-unsupported = this drawing uses { $what }, which cannot be painted
# $why is one of the faults above.
picture-embeds-unreadable = a picture inside this drawing would be missing: { $why }
picture-too-deep = this drawing nests its groups, clips or masks more than { GROUPED($most) } deep
picture-too-intricate =
    with all that it repeats, this drawing comes to more than { GROUPED($most) } elements or
    { $megabytes } MB
picture-too-many-styles =
    this drawing’s style sheet takes more than { GROUPED($most) } steps to apply
picture-too-much-memory =
    this drawing’s patterns, masks, filters or pictures would take more than { $megabytes } MB to
    paint
picture-too-much-work =
    this drawing’s layers come to more than { GROUPED($most) } pixels, which is too many to paint

## Warnings about colours. The file's name is put before each.

picture-profile-unusable = this picture's colour profile cannot be used, so its colours may be off
picture-inks-without-profile = this CMYK picture has no colour profile, so its colours may be off
picture-hint-save-as-srgb = open it in a picture editor and save it again in sRGB

## Warning of large output.

picture-bulky = these files will take about { GROUPED($megabytes) } MB, as each page holds its own copy of the pictures
# $change asks for a PDF.
picture-hint-pdf = use { $change }: a PDF holds each picture once

# What handouts, scripts and worksheets call a picture that has no caption, as in "Your friend thinks
# of picture 5". A numbered list shows which picture that is.
picture-by-number = picture { $number }
# Said when captions are left off unasked. $name is a file's.
picture-device-name =
    there are no captions, as { $name } looks like a name that a camera or an app gave
picture-hint-rename = for captions, give each file the name to print

## Writing a page as a PNG file. $dpi is its resolution, in dots per inch.

picture-png-no-pixels = at { $dpi } dpi the page has no pixels
picture-png-too-large = a PNG of { GROUPED($width) } × { GROUPED($height) } pixels is too large to hold
# $change is the highest resolution that would do.
picture-hint-lower-dpi = use { $change } or less, or a PDF, which is sharp at any size
