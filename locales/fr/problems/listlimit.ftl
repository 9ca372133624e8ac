listlimit-file = le fichier dépasse la limite de { $megabytes } Mo
listlimit-unpacked = une fois décompressé, le fichier dépasse la limite de { $megabytes } Mo
listlimit-text = les cellules contiennent plus de { $megabytes } Mo de texte
listlimit-entries = la liste dépasse la limite de { GROUPED($limit) } éléments
listlimit-rows = il y a plus de { GROUPED($limit) } lignes remplies
listlimit-columns = il y a plus de { GROUPED($limit) } colonnes
listlimit-cells = il y a plus de { GROUPED($limit) } cellules remplies
listlimit-sheets = le classeur a plus de { $limit } feuilles
listlimit-complex = le fichier a trop de parties, de cellules ou de styles
listlimit-copy =
    copiez la liste seule dans un nouveau fichier, ou découpez-la en listes plus courtes
