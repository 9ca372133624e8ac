list-lines =
    { $count ->
        [one] línea { $numbers }
       *[other] líneas { $numbers }
    }
list-rows =
    { $count ->
        [one] fila { $numbers }
       *[other] filas { $numbers }
    }
list-added = entre las filas que has añadido
list-quoted-row = { $number } («{ $text }»)
list-more = { $count } más

list-empty = la lista está vacía
list-one-a-line = pon un elemento en cada línea y comprueba que has guardado el archivo
list-empty-column = la lista está vacía: no hay nada bajo «{ $text }»
list-fill-in = rellena esa columna o elige otra
list-all-hidden = la lista está vacía: todas sus filas están ocultas o filtradas
list-show-rows = muestra en la hoja de cálculo las filas que quieras y vuelve a guardarla
list-one-line = toda la lista está en una línea, que se ha dividido en { $count } elementos
list-only-capitals = «{ $text }» solo se distingue de otro elemento por las mayúsculas
list-repeat = «{ $text }» se repite
list-change-one = quita o cambia uno de los dos, porque el truco no podría distinguirlos

list-extra-field = hay más campos que encabezados, y «{ $text }» no tiene ninguno
list-add-quotes =
    pon entre comillas dobles los valores con coma o punto y coma, o añade el encabezado que falta
list-control = «{ $text }» contiene el carácter de control U+{ $code }
list-type-again = vuelve a escribir el elemento
list-long-entry = «{ $text }» supera el límite de { $limit } caracteres
list-shorten = acórtalo o pon cada elemento en su propia línea
list-date = la columna { $column } contiene una fecha o una hora, no texto
list-formatted-number =
    la columna { $column } contiene el número { $text }, con un formato que lo muestra de otra
    manera
list-cell-error = la columna { $column } contiene el error «{ $text }»
list-no-result = la columna { $column } contiene una fórmula sin resultado guardado
list-as-shown =
    escribe encima el elemento como texto, o abre el libro y guarda la hoja como CSV para conservar
    lo que muestra
