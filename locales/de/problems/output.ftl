output-shop-format = diese Druckerei nimmt keine { $format }-Dateien an
output-wrong-ending = { $name } ist kein Name für eine { $format }-Datei
output-not-text = { $part } wird maßgenau gezeichnet, und eine Word-Datei enthält nur die Textteile
output-not-slides = { $part } ist kein Foliensatz und kann darum keine PowerPoint-Datei werden
output-not-a-file = „{ $name }“ bezeichnet keine Datei
output-too-many-files = das ergäbe { GROUPED($count) } Dateien
output-one-name = { $omit } benennt nur eine: ohne diese Angabe werden sie nummeriert
output-too-many-sheets = { GROUPED($count) } Bogen sind zu viele für eine Webseite
output-pdf-holds-more =
    die Grenze liegt bei { GROUPED($most) }; ein PDF fasst viel mehr Seiten in einer Datei
output-no-such-page = es gibt keine Seite { $page }
output-pages-run-to = die Seiten werden von 0 bis { $last } gezählt
