listcolumn-which = impossible de savoir quelle colonne contient la liste
listcolumn-use = pour « { $text } », utilisez { $change }
listcolumn-join = pour réunir deux colonnes en « { $text } », utilisez { $change }
listcolumn-one-column = ou placez les éléments dans une seule colonne, intitulée Nom ou Mot
listcolumn-whole-lines =
    si chaque ligne entière est un élément, enregistrez la liste dans un fichier .txt sans
    tabulations

listcolumn-missing = il n’y a pas de colonne « { $name } »
listcolumn-twins = plusieurs colonnes sont intitulées « { $name } »

listcolumn-not-pupils = la liste est intitulée « { $text } », ce qui n’annonce pas des noms d’élèves
listcolumn-add-name = ajoutez une colonne intitulée Nom
listcolumn-anyway = pour lire quand même cette colonne, utilisez { $change }

listcolumn-first-entry = « { $text } » a été lu comme un élément
listcolumn-if-heading = si c’est un en-tête, utilisez { $change }
listcolumn-as-heading =
    « { $text } » a été pris pour un en-tête ; si c’est un élément, ajoutez l’en-tête Mot au-dessus
listcolumn-merged =
    la colonne { $column } n’a pas d’en-tête, et a été lue comme la suite du nom à sa gauche
listcolumn-half =
    « { $text } » semble contenir la moitié de chaque nom, et l’autre moitié est introuvable
listcolumn-other-half = « { $text } » a été lue comme l’autre moitié de chaque nom
listcolumn-logins = « { $text } » semble contenir des identifiants ou des numéros, et non des noms
listcolumn-no-match = aucune ligne n’a « { $value } » sous « { $name } », qui contient { $values }
listcolumn-no-condition = il faut une colonne et une valeur pour choisir les lignes
listcolumn-condition = mettez = entre les deux, comme dans Classe=6A
