picture-unknown-format = no es una imagen PNG, JPEG, GIF, BMP, SVG ni WebP
picture-foreign-format = esta imagen está en formato { $format }, que no se puede leer
picture-hint-convert = ábrela en un programa que la muestre y expórtala o guárdala como JPEG o PNG
picture-hint-take-out = si no es para las tarjetas, sácala de la carpeta
picture-hint-others = lo mismo ocurre con { $names }
picture-cut-short = no se puede leer esta imagen, porque el archivo se corta a medias
picture-damaged = no se puede leer esta imagen ({ $why })
picture-hint-save-again = ábrela en un editor de imágenes y vuelve a guardarla como PNG, JPEG, GIF, BMP, SVG o WebP
picture-too-large =
    una imagen de { GROUPED($width) } × { GROUPED($height) } píxeles no cabe en la memoria
picture-hint-scale-down = redúcela: 2000 píxeles de ancho sobran para una tarjeta

picture-blank = este dibujo no tiene nada en su página
picture-hint-export = ábrelo en un programa de dibujo y expórtalo como PNG
picture-hint-outline-text =
    convierte el texto en trazados o contornos en tu programa de dibujo, o expórtalo como PNG
picture-stand-in =
    el texto de este dibujo pide { $fonts }, y se ha dibujado en su lugar con { $font }
picture-links-out = este dibujo necesita otro archivo, «{ $name }», y no se carga nada de fuera
picture-hint-embed = incrusta sus imágenes y estilos en tu programa de dibujo, o expórtalo como PNG
picture-unsupported = este dibujo usa { $what }, que no se puede pintar
picture-embeds-unreadable = faltaría una imagen de este dibujo: { $why }
picture-too-deep =
    este dibujo anida grupos, recortes o máscaras en más de { GROUPED($most) } niveles
picture-too-intricate =
    con todo lo que repite, este dibujo supera los { GROUPED($most) } elementos o los { $megabytes }
    MB
picture-too-many-styles =
    aplicar la hoja de estilos de este dibujo lleva más de { GROUPED($most) } pasos
picture-too-much-memory =
    los patrones, máscaras, filtros o imágenes de este dibujo necesitarían más de { $megabytes } MB
picture-too-much-work =
    las capas de este dibujo suman más de { GROUPED($most) } píxeles, demasiados para pintarlos

picture-profile-unusable =
    no se puede usar el perfil de color de esta imagen, así que sus colores pueden variar
picture-inks-without-profile =
    esta imagen CMYK no tiene perfil de color, así que sus colores pueden variar
picture-hint-save-as-srgb = ábrela en un editor de imágenes y vuelve a guardarla en sRGB

picture-bulky =
    estos archivos ocuparán unos { GROUPED($megabytes) } MB, porque cada página lleva su propia
    copia de las imágenes
picture-hint-pdf = usa { $change }: un PDF guarda cada imagen una sola vez

# It stands inside sentences, which cannot give it an article.
picture-by-number = la imagen { $number }
picture-device-name =
    no hay pies de imagen, porque { $name } parece un nombre puesto por una cámara o una aplicación
picture-hint-rename = para tener pies de imagen, pon a cada archivo el nombre que se debe imprimir

picture-png-no-pixels = a { $dpi } ppp la página no tiene ningún píxel
picture-png-too-large =
    un PNG de { GROUPED($width) } × { GROUPED($height) } píxeles no cabe en la memoria
picture-hint-lower-dpi = usa { $change } o menos, o un PDF, que es nítido a cualquier tamaño
