picture-unknown-format = ce n’est pas une image PNG, JPEG, GIF, BMP, SVG ou WebP
picture-foreign-format = cette image est au format { $format }, qui ne peut pas être lu
picture-hint-convert = ouvrez-la dans un logiciel qui l’affiche et exportez-la en JPEG ou PNG
picture-hint-take-out = si elle n’est pas destinée aux cartes, retirez-la du dossier
picture-hint-others = il en va de même pour { $names }
picture-cut-short = cette image est illisible, car le fichier est tronqué
picture-damaged = cette image est illisible ({ $why })
picture-hint-save-again =
    ouvrez-la dans un éditeur d’images et réenregistrez-la en PNG, JPEG, GIF, BMP, SVG ou WebP
picture-too-large =
    une image de { GROUPED($width) } × { GROUPED($height) } pixels est trop grande pour la mémoire
picture-hint-scale-down = réduisez-la : 2 000 pixels de large suffisent amplement pour une carte

picture-blank = la page de ce dessin est vide
picture-hint-export = ouvrez-le dans un logiciel de dessin et exportez-le en PNG
picture-hint-outline-text =
    convertissez le texte en chemins dans votre logiciel de dessin, ou exportez-le en PNG
picture-stand-in = le texte de ce dessin demande { $fonts } ; il est dessiné à la place en { $font }
picture-links-out =
    ce dessin a besoin d’un autre fichier, « { $name } », or rien n’est chargé de l’extérieur
picture-hint-embed =
    incorporez ses images et ses styles dans votre logiciel de dessin, ou exportez-le en PNG
picture-unsupported = ce dessin utilise { $what }, qui ne peut pas être tracé
picture-embeds-unreadable = il manquerait une image de ce dessin : { $why }
picture-too-deep =
    ce dessin imbrique ses groupes, découpes ou masques sur plus de { GROUPED($most) } niveaux
picture-too-intricate =
    avec tout ce qu’il répète, ce dessin dépasse { GROUPED($most) } éléments ou { $megabytes } Mo
picture-too-many-styles =
    appliquer la feuille de style de ce dessin demande plus de { GROUPED($most) } étapes
picture-too-much-memory =
    les motifs, masques, filtres ou images de ce dessin demanderaient plus de { $megabytes } Mo
picture-too-much-work =
    les calques de ce dessin totalisent plus de { GROUPED($most) } pixels, trop pour être tracés

picture-profile-unusable =
    le profil colorimétrique de cette image est inutilisable : ses couleurs peuvent être faussées
picture-inks-without-profile =
    cette image CMJN n’a pas de profil colorimétrique : ses couleurs peuvent être faussées
picture-hint-save-as-srgb = ouvrez-la dans un éditeur d’images et réenregistrez-la en sRGB

picture-bulky =
    ces fichiers occuperont environ { GROUPED($megabytes) } Mo, car chaque page a sa propre copie
    des images
picture-hint-pdf = utilisez { $change } : un PDF ne stocke chaque image qu’une fois

# entry.the puts "l’image" before it.
picture-by-number = nº { $number }
picture-device-name =
    il n’y a pas de légendes, car { $name } semble nommé par un appareil photo ou une application
picture-hint-rename = pour avoir des légendes, donnez à chaque fichier le nom à imprimer

picture-png-no-pixels = à { $dpi } ppp, la page n’a aucun pixel
picture-png-too-large =
    un PNG de { GROUPED($width) } × { GROUPED($height) } pixels est trop grand pour la mémoire
picture-hint-lower-dpi = utilisez { $change } ou moins, ou bien un PDF, net à toutes les tailles
