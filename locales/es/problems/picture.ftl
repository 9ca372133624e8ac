picture-unknown-format = no es una imagen PNG, JPEG ni WebP
picture-cut-short = no se puede leer esta imagen, porque el archivo se corta a medias
picture-damaged = no se puede leer esta imagen ({ $why })
picture-hint-save-again = ábrela en un editor de imágenes y vuelve a guardarla como PNG, JPEG o WebP
picture-too-large =
    una imagen de { GROUPED($width) } × { GROUPED($height) } píxeles no cabe en la memoria
picture-hint-scale-down = redúcela: 2000 píxeles de ancho sobran para una tarjeta

picture-blank = este dibujo no tiene nada en su página
picture-hint-export = ábrelo en un programa de dibujo y expórtalo como PNG
picture-has-text = este dibujo tiene texto editable, cuyas fuentes no están en el archivo
picture-hint-outline-text =
    convierte el texto en trazados o contornos en tu programa de dibujo, o expórtalo como PNG
picture-links-out = este dibujo necesita otro archivo, y no se carga nada externo
picture-hint-embed = incrusta sus imágenes en tu programa de dibujo, o expórtalo como PNG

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

picture-png-no-pixels = a { $dpi } ppp la página no tiene ningún píxel
picture-png-too-large =
    un PNG de { GROUPED($width) } × { GROUPED($height) } píxeles no cabe en la memoria
picture-hint-lower-dpi = usa { $change } o menos, o un PDF, que es nítido a cualquier tamaño
