font-damaged = esto no es una fuente, o está dañada
font-no-outlines = esta fuente no tiene contornos TrueType ni CFF que imprimir
font-hint-kinds = usa un archivo de fuente TrueType u OpenType (.ttf, .otf, .woff, .woff2 o .ttc)
font-colour = es una fuente en color, y sus dibujos en color no se pueden imprimir
font-hint-plain =
    usa una fuente de contornos simples; los emojis no necesitan fuente, porque ya vienen incluidos

font-too-many = { $count } fuentes son demasiadas
font-hint-fewer = indica { $most } como máximo

font-embedding-forbidden =
    el autor de esta fuente prohíbe incrustarla, y sus letras irán en los archivos
font-subsetting-forbidden =
    el autor de esta fuente solo permite incrustarla entera, y solo se incrustarán las letras usadas
font-hint-licence = consulta su licencia antes de compartir los archivos, o elige otra fuente

font-lacks-character = ninguna fuente tiene el carácter «{ $character }» (U+{ $code })
font-hint-add = instala en este equipo una fuente que lo tenga, o indica una con { $field }
font-borrowed = las letras que faltan en nuestras fuentes van en { $fonts }, de este equipo
font-draws-nothing = la fuente { $font } no dibuja nada para «{ $text }»
font-only-in-colour =
    la fuente en color { $font } solo tiene «{ $text }» como dibujo en color, que no se puede
    imprimir
font-not-embeddable = la fuente { $font } está dañada y no se puede incluir en un PDF
font-hint-replace = puede estar dañada: vuelve a descargarla o elige otra con { $field }

font-or-a-file = o indica un archivo TrueType u OpenType
font-no-bold = esta fuente tiene un solo grosor, así que nada se verá en negrita
font-hint-variable = una fuente variable tiene los dos grosores en un archivo
font-size-out-of-range = el texto puede tener de { $least } a { $most } puntos
