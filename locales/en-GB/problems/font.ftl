### The user's fonts, and text that no font can print.
### Errors, warnings and hints start in lower case and have no full stop.

## Files that cannot be used. The file's name is put before each.

font-damaged = this is not a font, or it is damaged
font-no-outlines = this font has no TrueType or CFF outlines to print
font-hint-kinds = use a TrueType or OpenType font file (.ttf, .otf, .woff, .woff2 or .ttc)
font-colour = this is a colour font, and its coloured pictures cannot be printed
font-hint-plain = use a font with plain outlines; emoji need no font, as they are built in

# $count is more than $most, which is 12.
font-too-many = { $count } fonts are too many
font-hint-fewer = give { $most } at most

## Warnings about a font's licence. The file's name is put before each.

font-embedding-forbidden = this font's maker forbids embedding it, and its letters will be in the files
font-subsetting-forbidden = this font's maker allows it to be embedded only whole, and only the letters used will be
font-hint-licence = check its licence before you share the files, or choose another font

## Text that cannot be printed. $font is a font's own name, and $text a letter or a symbol.

# $code is the character's number in Unicode, such as 732B.
font-lacks-character = no font has the character '{ $character }' (U+{ $code })
# $field is the option for fonts.
font-hint-add = install a font that has it on this computer, or give one with { $field }
# $fonts lists the names of one or more fonts.
font-borrowed = letters that our fonts lack are set in this computer’s { $fonts }
font-draws-nothing = the font { $font } draws nothing for '{ $text }'
font-only-in-colour = the colour font { $font } has '{ $text }' only as a coloured picture, which cannot be printed
font-not-embeddable = the font { $font } is damaged, and cannot be put in a PDF
# $field is the option for fonts.
font-hint-replace = it may be damaged: download it again, or choose another with { $field }

## The font for running text

font-or-a-file = or name a TrueType or OpenType file
font-no-bold = this font has one weight, so nothing in the text will look bold
font-hint-variable = a variable font has both weights in one file
font-size-out-of-range = text can be from { $least } to { $most } points
