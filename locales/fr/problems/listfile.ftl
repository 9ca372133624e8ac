listfile-unreadable =
    { $kind ->
        [pdf] c’est un PDF, impossible à lire comme une liste
        [document] c’est un document RTF ou Word ancien (.doc), impossible à lire comme une liste
        [office] ce fichier est protégé par un mot de passe, ou n’est ni un classeur ni un document
       *[other] ce type de fichier ne peut pas être lu comme une liste
    }
listfile-binary = c’est un fichier binaire, et non du texte
listfile-save-as = enregistrez-le en CSV, DOCX ou en XLSX, ou en texte brut avec un élément par ligne
listfile-not-plain = ce n’est pas du texte brut
listfile-save-as-text = enregistrez-le comme fichier texte (.txt)
listfile-damaged = le fichier est endommagé ou incomplet
listfile-export-again =
    téléchargez-le ou exportez-le à nouveau, ou ouvrez-le et enregistrez-en une nouvelle copie
listfile-open-quote = un champ commence par un guillemet qui n’est pas refermé à la fin
listfile-close-quote = ajoutez le guillemet fermant, ou retirez le guillemet ouvrant

listfile-unknown-encoding = aucun encodage ne s’appelle « { $name } »
listfile-encodings =
    utilisez un nom comme utf-8, utf-16le, windows-1252 (Europe de l’Ouest), iso-8859-15 (Latin-9)
    ou macintosh (anciens Mac)
listfile-malformed = le texte n’est pas valide en { $encoding }
listfile-guessed =
    le fichier n’est pas en Unicode et a été lu en { $encoding } : vérifiez que « { $word } »
    s’affiche bien
listfile-name-encoding =
    enregistrez le fichier en UTF-8, ou indiquez son encodage avec { $field }, par exemple
    windows-1252
listfile-if-utf-16 = si c’est du texte en UTF-16, utilisez { $change }

listfile-sheet = feuille « { $name } »
listfile-which-sheet = impossible de savoir quelle feuille ou quel tableau contient la liste
listfile-no-sheet = aucune feuille ne s’appelle « { $name } »
listfile-one-sheet = la feuille « { $name } » a été lue, et les autres ignorées
listfile-hidden-sheet = la feuille masquée « { $name } » a été ignorée
listfile-has-no-sheets = ce n’est pas un classeur : il n’y a pas de feuille à choisir
