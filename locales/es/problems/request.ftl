request-does-not-apply = { $field } no se aplica a { $make }
request-is-for = quita { $omit }; es para { $uses }
request-missing = falta { $field }
request-give-it = da un valor a { $field }
request-no-such-pupil = «{ $name }» no está en la lista de clase

request-clash = { $field } no es compatible con { $cause }
request-trick-has = las partes de ese truco son { $parts }
request-not-for-this-trick = ese truco no lo usa aquí: quita { $omit }
request-one-kind-of-entry = un juego muestra un solo tipo de cosas: quita { $omit }
request-roster-says = la lista de clase ya dice cuántos: quita { $omit }
request-shop-settles = eso lo fija la plantilla de la imprenta: quita { $omit }
request-stock-settles = eso lo fija el precortado: quita { $omit }
request-no-sheet = cada página es solo una tarjeta, sin hoja alrededor: quita { $omit }
request-fold-is-one-sided = las tarjetas plegadas se imprimen a una cara: quita { $omit }
request-pupils-cards-are-plain =
    las tarjetas de los alumnos se imprimen a una cara en hojas normales: quita { $omit }
request-whole-path = el nombre del archivo ya incluye su carpeta: quita { $omit }

request-needs-list = { $field } no sirve de nada sin una lista
request-needs-roster = { $field } no sirve de nada sin una lista de clase
request-needs-levels = { $field } no sirve de nada sin una columna de niveles
request-needs-pictures = { $field } no sirve de nada sin imágenes propias
request-needs-backs = { $field } no sirve de nada sin dorsos
request-needs-shuffling = { $field } no sirve de nada si no se mezcla
request-needs-pixels = { $field } no sirve de nada sin archivos PNG

request-no-such-file = no existe ese archivo o carpeta
request-check-the-name = comprueba cómo se escribe y en qué carpeta estás
request-is-a-folder = es una carpeta, no un archivo
request-name-a-file = indica un archivo de su interior
request-not-a-folder = no es una carpeta
request-name-the-folder = indica la carpeta que contiene los archivos
request-unreadable = no se puede leer: { $why }
request-check-access =
    comprueba que tienes permiso para abrirlo y que ningún otro programa lo bloquea
request-file-too-large = el archivo ocupa más de { $megabytes } MB
request-check-the-file = comprueba que es el archivo correcto o usa uno más pequeño
request-picture-count = la carpeta contiene { GROUPED($count) } imágenes PNG, JPEG, GIF, BMP, SVG o WebP
request-picture-limit = un juego admite de 1 a { GROUPED($most) }
request-needs-trick = { $field } es para otro truco
