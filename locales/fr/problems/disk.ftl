disk-error = erreur : { $text }
disk-warning = attention : { $text }
disk-hint = conseil : { $text }
disk-takes-no-options = « cardgen { $command } » n’accepte aucune option

disk-no-folder = impossible d’écrire { $name } : son dossier n’existe pas
disk-make-folder = créez d’abord le dossier
disk-is-a-folder = impossible d’écrire { $name } : c’est un dossier
disk-file-in-the-way = impossible d’écrire { $name } : un fichier occupe la place de son dossier
disk-read-only =
    impossible d’écrire { $name } : il est en lecture seule, ou vous n’avez pas les droits
disk-elsewhere = choisissez un autre nom ou un autre dossier
disk-full = impossible d’écrire { $name } : le disque est plein
disk-free-space = libérez de la place, ou écrivez sur un autre disque
disk-unwritable = impossible d’écrire { $name } : { $why }
disk-close-program = fermez tout programme qui l’a ouvert, ou choisissez un autre emplacement
disk-is-an-input = { $name } fait partie des fichiers que lit cette commande
disk-not-ours = { $name } est un fichier d’un autre type : il n’a pas été remplacé
disk-another-name = donnez à { $field } un autre nom de fichier
disk-in-the-way = { $name } existe déjà et n’a pas été remplacé : il ne vient pas de cardgen, ou il a été modifié
disk-move-it = déplacez-le, renommez-le ou donnez à { $field } un autre dossier
disk-needs-a-zip = un simple fichier de projet ne pourrait pas retrouver ces fichiers
disk-gibberish = ce fichier serait illisible dans un terminal
disk-no-standard-output = impossible d’écrire sur la sortie standard : { $why }
disk-send-elsewhere = redirigez-la ailleurs

disk-more = { GROUPED($count) } de plus
disk-rewritten =
    { $count ->
        [one] { $count } fichier remplacé à l’identique dans { $folder }
       *[other] { GROUPED($count) } fichiers remplacés à l’identique dans { $folder }
    }
disk-replaced =
    { $count ->
        [one] { $count } fichier remplacé par un fichier différent dans { $folder } : { $names }
       *[other]
            { GROUPED($count) } fichiers remplacés par des fichiers différents dans { $folder } :
            { $names }
    }
disk-moved = les anciens fichiers ont été déplacés dans { $folder } : { $names }
disk-left-over =
    { $count ->
        [one]
            { $folder } contient encore { $count } ancien fichier, qui ne correspond peut-être pas
            aux nouveaux : { $names }
       *[other]
            { $folder } contient encore { GROUPED($count) } anciens fichiers, qui ne correspondent
            peut-être pas aux nouveaux : { $names }
    }
disk-remove-left-over = supprimez ce qui ne sert plus, pour ne pas mélanger l’ancien et le nouveau
