output-shop-format = esta imprenta no admite archivos { $format }
output-wrong-ending = { $name } no es un nombre válido para un archivo { $format }
output-not-text =
    { $part } se dibuja a medida, y un archivo de Word solo admite las partes hechas de texto
output-not-slides = { $part } no es una presentación, así que no puede ser un archivo de PowerPoint
output-not-a-file = «{ $name }» no es el nombre de un archivo
output-too-many-files = harían falta { GROUPED($count) } archivos
output-one-name = { $omit } da nombre a uno solo: quítalo y se numerarán
output-too-many-sheets = { GROUPED($count) } hojas son demasiadas para una página web
output-pdf-holds-more = el límite es { GROUPED($most) }; en un solo PDF caben muchas más páginas
output-no-such-page = no existe la página { $page }
output-pages-run-to = las páginas se cuentan de 0 a { $last }
