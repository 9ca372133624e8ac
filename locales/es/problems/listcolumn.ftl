listcolumn-which = no se sabe en qué columna está la lista
listcolumn-use = para «{ $text }», usa { $change }
listcolumn-join = para unir dos columnas como «{ $text }», usa { $change }
listcolumn-one-column = o pon los elementos en una sola columna, con el encabezado Nombre o Palabra
listcolumn-whole-lines =
    si cada línea entera es un elemento, guarda la lista como archivo .txt sin tabulaciones

listcolumn-missing = no hay ninguna columna «{ $name }»
listcolumn-twins = hay más de una columna con el encabezado «{ $name }»

listcolumn-not-pupils = el encabezado de la lista es «{ $text }», que no indica nombres de alumnos
listcolumn-add-name = añade una columna con el encabezado Nombre
listcolumn-anyway = para leer esta columna de todos modos, usa { $change }

listcolumn-first-entry = «{ $text }» se ha leído como elemento
listcolumn-if-heading = si es un encabezado, usa { $change }
listcolumn-as-heading =
    «{ $text }» se ha tomado por un encabezado; si es un elemento, pon encima el encabezado Palabra
listcolumn-merged =
    la columna { $column } no tiene encabezado y se ha leído como parte del nombre de su izquierda
listcolumn-half =
    «{ $text }» parece contener la mitad de cada nombre, y no se ha encontrado la otra mitad
listcolumn-other-half = «{ $text }» se ha tomado como la otra mitad de cada nombre
listcolumn-logins = «{ $text }» parece contener usuarios o números, no nombres
listcolumn-no-match = ninguna fila tiene «{ $value }» en «{ $name }», que contiene { $values }
listcolumn-no-condition = para elegir las filas hacen falta una columna y un valor
listcolumn-condition = pon = entre ambos, como en Grupo=1A
