sheet-all-margin = une marge de { $margin } ne laisse rien du papier { $paper }
sheet-card-too-large =
    { $folded ->
        [yes]
            une fois dépliée, { a-card } ne tient pas sur du papier { $paper } en gardant { $edge }
            à chaque bord
       *[no] { a-card } ne tient pas sur du papier { $paper } en gardant { $edge } à chaque bord
    }
sheet-largest-card = il y a la place pour { $change }
sheet-use-larger-paper = utilisez un papier plus grand
sheet-too-small-for-text = le papier { $paper } est trop petit pour des pages de texte
sheet-too-small-to-calibrate = le papier { $paper } est trop petit pour le calage
sheet-envelope-too-large =
    { $box ->
        [yes] l’étui déplié mesure { $size } et ne tient pas sur du papier { $paper }
       *[no] la pochette dépliée mesure { $size } et ne tient pas sur du papier { $paper }
    }
sheet-no-envelope = il n’y a ni pochette ni étui : { $why }
sheet-no-menu = il n’y a pas de menu : { $why }
sheet-no-giveaway = il n’y a pas de carte souvenir : { $why }
sheet-stock-is-fixed =
    les feuilles prédécoupées n’ont pas de place pour le fond perdu, et une seule disposition
sheet-no-footer = les cartes ne laissent pas de place au pied de page et à sa règle
sheet-near-edge =
    l’encre arrive à { $distance } du bord, ce que la plupart des imprimantes n’atteignent pas

sheet-too-many-pages = il faudrait { GROUPED($count) } pages
sheet-too-many-entries = il faudrait imprimer { GROUPED($count) } éléments
sheet-ask-for-fewer =
    la limite est de { GROUPED($most) } : demandez moins d’exemplaires ou de versions

sheet-fold-needs-back = les cartes à plier ont besoin d’un dos
sheet-cards-need-backs = ces cartes ont besoin d’un dos, car on les distribue face cachée
sheet-no-keys-to-mark = ces cartes n’ont pas de clés à marquer
sheet-one-sided-printer = avec une imprimante sans recto verso, utilisez { $change }
sheet-too-many-to-mark = les dos marqués distinguent { $most } cartes, or ce jeu en a { $count }
sheet-coarse-back =
    l’image des dos est trop peu définie, à { $dpi } ppp : il lui faut environ { $width } ×
    { $height } pixels
sheet-cropped-back = l’image des dos est rognée de { $percent } % pour remplir { $size }
sheet-use-as-logo = pour la garder entière, donnez-la avec { $field }
sheet-offset-too-large = le décalage des dos dépasse { $most }
sheet-calibrate = mesurez-le avec la feuille que donne { $sheet }

sheet-no-template = l’imprimeur n’a pas de gabarit pour { a-card }
sheet-past-cricut = il faut { $size }, or l’impression-découpe d’une Cricut est limitée à { $area }
sheet-smaller-for-cricut = pour une Cricut, choisissez des cartes plus petites
sheet-pictures-for-cricut = ce fichier SVG contient des images, ce que le logiciel Cricut refuse
sheet-print-then-cut =
    pour une Cricut, créez plutôt des fichiers PNG et laissez-la détourer chaque carte
sheet-shop-needs-back = un imprimeur imprime les deux côtés de chaque carte
