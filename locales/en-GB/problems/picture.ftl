### Reading the user's pictures, and writing PNG files.
### Errors, warnings and hints start in lower case and have no full stop.

## Files that cannot be read. The file's name is put before each.

picture-unknown-format = this is not a PNG, JPEG or WebP picture
picture-cut-short = this picture cannot be read, as the file stops part way through
# $why is the decoder's own account, in English.
picture-damaged = this picture cannot be read ({ $why })
picture-hint-save-again = open it in a picture editor and save it again as PNG, JPEG or WebP
picture-too-large = a picture of { GROUPED($width) } × { GROUPED($height) } pixels is too large to hold
picture-hint-scale-down = scale it down: 2,000 pixels across is plenty for a card

## SVG files. The file's name is put before each.

picture-blank = this drawing has nothing on its page
picture-hint-export = open it in a drawing program and export it as PNG
picture-has-text = this drawing has live text, whose fonts are not in the file
picture-hint-outline-text = convert the text to paths or outlines in your drawing program, or export it as PNG
picture-links-out = this drawing needs another file, and nothing is loaded from outside it
picture-hint-embed = embed its pictures in your drawing program, or export it as PNG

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

## Writing a page as a PNG file. $dpi is its resolution, in dots per inch.

picture-png-no-pixels = at { $dpi } dpi the page has no pixels
picture-png-too-large = a PNG of { GROUPED($width) } × { GROUPED($height) } pixels is too large to hold
# $change is the highest resolution that would do.
picture-hint-lower-dpi = use { $change } or less, or a PDF, which is sharp at any size
