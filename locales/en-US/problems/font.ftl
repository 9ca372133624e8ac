font-colour = this is a color font, and its colored pictures cannot be printed
font-hint-licence = check its license before you share the files, or choose another font
font-only-in-colour = the color font { $font } has '{ $text }' only as a colored picture, which cannot be printed
