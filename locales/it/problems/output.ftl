output-shop-format = questa tipografia non accetta file { $format }
output-wrong-ending = { $name } non è un nome adatto a un file { $format }
output-not-text =
    { $part } è un disegno in scala, e un file Word contiene solo le parti fatte di testo
output-not-slides = { $part } non è una presentazione, quindi non può essere un file PowerPoint
output-not-a-file = «{ $name }» non è il nome di un file
output-too-many-files = servirebbero { GROUPED($count) } file
output-one-name = { $omit } ne indica uno solo: togli l’opzione, e i file saranno numerati
output-too-many-sheets = { GROUPED($count) } fogli sono troppi per una pagina web
output-pdf-holds-more =
    il limite è { GROUPED($most) }; un PDF contiene molte più pagine in un solo file
output-no-such-page = la pagina { $page } non esiste
output-pages-run-to = le pagine si contano da 0 a { $last }
