disk-error = error: { $text }
disk-warning = aviso: { $text }
disk-hint = consejo: { $text }
disk-takes-no-options = «cardgen { $command }» no admite opciones

disk-no-folder = no se puede escribir { $name }: su carpeta no existe
disk-make-folder = crea antes la carpeta
disk-is-a-folder = no se puede escribir { $name }: es una carpeta
disk-file-in-the-way = no se puede escribir { $name }: hay un archivo donde debería estar su carpeta
disk-read-only = no se puede escribir { $name }: es de solo lectura o no tienes permiso
disk-elsewhere = elige otro nombre u otra carpeta
disk-full = no se puede escribir { $name }: el disco está lleno
disk-free-space = libera espacio o escribe en otro disco
disk-unwritable = no se puede escribir { $name }: { $why }
disk-close-program = cierra cualquier programa que lo tenga abierto o elige otro lugar
disk-is-an-input = { $name } es uno de los archivos que se leen en esta ejecución
disk-not-ours = { $name } es un archivo de otro tipo, así que no se ha reemplazado
disk-another-name = pon en { $field } el nombre de otro archivo
disk-in-the-way = { $name } ya existe y no se ha reemplazado: no lo creó cardgen, o se ha editado
disk-move-it = muévelo, cámbiale el nombre o pon otra carpeta en { $field }
disk-needs-a-zip = un archivo de proyecto simple no podría volver a encontrar estos archivos
disk-gibberish = este archivo sería ilegible en un terminal
disk-no-standard-output = no se puede escribir en la salida estándar: { $why }
disk-send-elsewhere = envíalo a otro sitio

disk-more = { GROUPED($count) } más
disk-rewritten =
    { $count ->
        [one] se ha reemplazado { $count } archivo de { $folder } por otro igual
       *[other] se han reemplazado { GROUPED($count) } archivos de { $folder } por otros iguales
    }
disk-replaced =
    { $count ->
        [one] se ha reemplazado { $count } archivo de { $folder } por otro distinto: { $names }
       *[other]
            se han reemplazado { GROUPED($count) } archivos de { $folder } por otros distintos:
            { $names }
    }
disk-moved = los archivos de una ejecución anterior se han movido a { $folder }: { $names }
disk-left-over =
    { $count ->
        [one]
            en { $folder } queda { $count } archivo de una ejecución anterior, que quizá no
            concuerde con esta: { $names }
       *[other]
            en { $folder } quedan { GROUPED($count) } archivos de una ejecución anterior, que quizá
            no concuerden con esta: { $names }
    }
disk-remove-left-over = borra lo que ya no necesites, para no mezclar lo viejo con lo nuevo
