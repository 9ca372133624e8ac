output-shop-format = cet imprimeur n’accepte pas les fichiers { $format }
output-wrong-ending = le nom { $name } ne convient pas à un fichier { $format }
output-not-text =
    { $part } est dessiné à l’échelle, or un fichier Word ne contient que les documents faits de
    texte
output-not-slides = { $part } n’est pas un diaporama, et ne peut donc pas être un fichier PowerPoint
output-not-a-file = « { $name } » n’est pas un nom de fichier
output-too-many-files = il faudrait { GROUPED($count) } fichiers
output-one-name = { $omit } n’en nomme qu’un : retirez cette option, et ils seront numérotés
output-too-many-sheets = { GROUPED($count) } feuilles, c’est trop pour une page web
output-pdf-holds-more =
    la limite est de { GROUPED($most) } ; un PDF contient bien plus de pages en un seul fichier
output-no-such-page = il n’y a pas de page { $page }
output-pages-run-to = les pages sont numérotées de 0 à { $last }
