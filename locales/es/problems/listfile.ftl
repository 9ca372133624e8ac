listfile-unreadable =
    { $kind ->
        [pdf] es un PDF, que no se puede leer como lista
        [document] es un documento RTF o de Word antiguo (.doc), que no se puede leer como lista
        [office] este archivo tiene contraseña, o no es una hoja de cálculo ni un documento
       *[other] este tipo de archivo no se puede leer como lista
    }
listfile-binary = es un archivo binario, no de texto
listfile-save-as = guárdalo como CSV, DOCX o XLSX, o como texto sin formato con un elemento por línea
listfile-not-plain = no es texto sin formato
listfile-save-as-text = guárdalo como archivo de texto (.txt)
listfile-damaged = el archivo está dañado o incompleto
listfile-export-again = descárgalo o expórtalo de nuevo, o ábrelo y guarda una copia nueva
listfile-open-quote = un campo empieza con unas comillas que no se cierran al final
listfile-close-quote = añade las comillas de cierre o quita las de apertura

listfile-unknown-encoding = no hay ninguna codificación llamada «{ $name }»
listfile-encodings =
    usa un nombre como utf-8, utf-16le, windows-1252 (occidental), iso-8859-15 (Latin-9) o macintosh
    (Mac antiguos)
listfile-malformed = el texto no es { $encoding } válido
listfile-guessed =
    el archivo no está en Unicode y se ha leído como { $encoding }: comprueba que «{ $word }» se ve
    bien
listfile-name-encoding =
    guarda el archivo como UTF-8 o indica su codificación con { $field }, por ejemplo windows-1252
listfile-if-utf-16 = si es texto en UTF-16, usa { $change }

listfile-sheet = hoja «{ $name }»
listfile-which-sheet = no se sabe en qué hoja o tabla está la lista
listfile-no-sheet = no hay ninguna hoja llamada «{ $name }»
listfile-one-sheet = se ha leído la hoja «{ $name }» y se han omitido las demás
listfile-hidden-sheet = se ha omitido la hoja oculta «{ $name }»
listfile-has-no-sheets = no es un libro de cálculo, así que no tiene hojas que elegir
