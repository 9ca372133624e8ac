request-does-not-apply = { $field } ne s’applique pas à { $make }
request-is-for = retirez { $omit } ; cette option sert pour { $uses }
request-missing = il manque { $field }
request-give-it = donnez une valeur à { $field }
request-no-such-pupil = « { $name } » ne figure pas sur la liste de classe

request-clash = { $field } ne va pas avec { $cause }
request-trick-has = les éléments de ce tour sont { $parts }
request-not-for-this-trick = ce tour ne s’en sert pas ici : retirez { $omit }
request-one-kind-of-entry = un jeu ne montre qu’une sorte d’éléments : retirez { $omit }
request-roster-says = la liste de classe fixe la quantité : retirez { $omit }
request-shop-settles = le gabarit de l’imprimeur en décide : retirez { $omit }
request-stock-settles = la prédécoupe en décide : retirez { $omit }
request-no-sheet = chaque page est une carte, sans feuille autour : retirez { $omit }
request-fold-is-one-sided = les cartes à plier s’impriment en recto seul : retirez { $omit }
request-pupils-cards-are-plain =
    les cartes des élèves s’impriment en recto seul, sur papier ordinaire : retirez { $omit }
request-whole-path = le nom du fichier indique déjà son dossier : retirez { $omit }

request-needs-list = { $field } ne sert à rien sans liste
request-needs-roster = { $field } ne sert à rien sans liste de classe
request-needs-levels = { $field } ne sert à rien sans colonne des niveaux
request-needs-pictures = { $field } ne sert à rien sans vos propres images
request-needs-backs = { $field } ne sert à rien sans dos
request-needs-shuffling = { $field } ne sert à rien sans mélange
request-needs-pixels = { $field } ne sert à rien sans fichiers PNG

request-no-such-file = ce fichier ou ce dossier n’existe pas
request-check-the-name = vérifiez son orthographe, et le dossier où vous êtes
request-is-a-folder = c’est un dossier, et non un fichier
request-name-a-file = indiquez un fichier qu’il contient
request-not-a-folder = ce n’est pas un dossier
request-name-the-folder = indiquez le dossier qui contient les fichiers
request-unreadable = lecture impossible : { $why }
request-check-access =
    vérifiez que vous avez le droit de l’ouvrir, et qu’aucun autre programme ne le verrouille
request-file-too-large = le fichier dépasse { $megabytes } Mo
request-check-the-file = vérifiez que c’est le bon fichier, ou prenez-en un plus petit
request-picture-count =
    { $count ->
        [0] le dossier ne contient aucune image PNG, JPEG, GIF, BMP, SVG ou WebP
       *[other] le dossier contient { GROUPED($count) } images PNG, JPEG, GIF, BMP, SVG ou WebP
    }
request-picture-limit = un jeu en accepte de 1 à { GROUPED($most) }
request-needs-trick = { $field } sert pour un autre tour
