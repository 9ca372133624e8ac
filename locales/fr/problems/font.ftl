font-damaged = ce n’est pas une police, ou elle est endommagée
font-no-outlines = cette police n’a pas de contours TrueType ou CFF à imprimer
font-hint-kinds = utilisez une police TrueType ou OpenType (.ttf, .otf, .woff, .woff2 ou .ttc)
font-colour = c’est une police en couleurs, dont les images ne peuvent pas être imprimées
font-hint-plain =
    utilisez une police à contours simples ; les émojis sont intégrés et n’en demandent aucune

font-too-many = { $count } polices, c’est trop
font-hint-fewer = donnez-en { $most } au plus

font-embedding-forbidden =
    l’auteur de cette police interdit de l’intégrer, or ses lettres seront dans les fichiers
font-subsetting-forbidden =
    l’auteur de cette police n’autorise que son intégration complète, or seules les lettres
    utilisées le seront
font-hint-licence =
    vérifiez sa licence avant de partager les fichiers, ou choisissez une autre police

font-lacks-character = aucune police n’a le caractère « { $character } » (U+{ $code })
font-hint-add =
    installez sur cet ordinateur une police qui le contient, ou indiquez-en une avec { $field }
font-borrowed =
    les lettres qui manquent à nos polices sont composées en { $fonts }, de cet ordinateur
font-draws-nothing = la police { $font } ne dessine rien pour « { $text } »
font-only-in-colour =
    la police { $font } n’a « { $text } » que sous forme d’image en couleurs, impossible à imprimer
font-not-embeddable = la police { $font } est endommagée et ne peut pas être intégrée dans un PDF
font-hint-replace =
    elle est peut-être endommagée : téléchargez-la à nouveau, ou choisissez-en une autre avec
    { $field }

font-or-a-file = ou indiquez un fichier TrueType ou OpenType
font-no-bold = cette police n’a qu’une graisse : rien ne paraîtra en gras
font-hint-variable = une police variable réunit les deux graisses dans un seul fichier
font-size-out-of-range = la taille du texte va de { $least } à { $most } points
