picture-unknown-format = ce n’est pas une image PNG, JPEG ou WebP
picture-cut-short = cette image est illisible, car le fichier est tronqué
picture-damaged = cette image est illisible ({ $why })
picture-hint-save-again =
    ouvrez-la dans un éditeur d’images et réenregistrez-la en PNG, JPEG ou WebP
picture-too-large =
    une image de { GROUPED($width) } × { GROUPED($height) } pixels est trop grande pour la mémoire
picture-hint-scale-down = réduisez-la : 2 000 pixels de large suffisent amplement pour une carte

picture-blank = la page de ce dessin est vide
picture-hint-export = ouvrez-le dans un logiciel de dessin et exportez-le en PNG
picture-has-text =
    ce dessin contient du texte modifiable, dont les polices ne sont pas dans le fichier
picture-hint-outline-text =
    convertissez le texte en chemins dans votre logiciel de dessin, ou exportez-le en PNG
picture-links-out = ce dessin a besoin d’un autre fichier, or rien d’extérieur n’est chargé
picture-hint-embed = incorporez ses images dans votre logiciel de dessin, ou exportez-le en PNG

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

picture-png-no-pixels = à { $dpi } ppp, la page n’a aucun pixel
picture-png-too-large =
    un PNG de { GROUPED($width) } × { GROUPED($height) } pixels est trop grand pour la mémoire
picture-hint-lower-dpi = utilisez { $change } ou moins, ou bien un PDF, net à toutes les tailles
