request-does-not-apply = { $field } non vale per { $make }
request-is-for = togli { $omit }; serve per { $uses }
request-missing = manca { $field }
request-give-it = indica un valore per { $field }
request-no-such-pupil = «{ $name }» non è nell’elenco della classe

request-clash = { $field } non è compatibile con { $cause }
request-trick-has = le parti di quel gioco sono { $parts }
request-not-for-this-trick = qui a quel gioco non serve: togli { $omit }
request-one-kind-of-entry = un mazzo mostra un solo tipo di cose: togli { $omit }
request-roster-says = la quantità dipende dall’elenco della classe: togli { $omit }
request-shop-settles = lo stabilisce il modello della tipografia: togli { $omit }
request-stock-settles = lo stabiliscono le perforazioni: togli { $omit }
request-no-sheet = ogni pagina è solo una carta, senza foglio intorno: togli { $omit }
request-fold-is-one-sided = le carte da piegare si stampano su un solo lato: togli { $omit }
request-pupils-cards-are-plain =
    le carte degli alunni si stampano su un solo lato di fogli normali: togli { $omit }
request-whole-path = il nome del file indica anche la cartella: togli { $omit }

request-needs-list = { $field } non ha effetto senza un elenco
request-needs-roster = { $field } non ha effetto senza un elenco della classe
request-needs-levels = { $field } non ha effetto senza una colonna dei livelli
request-needs-pictures = { $field } non ha effetto senza immagini tue
request-needs-backs = { $field } non ha effetto senza dorsi
request-needs-shuffling = { $field } non ha effetto se non si mescola nulla
request-needs-pixels = { $field } non ha effetto senza file PNG

request-no-such-file = il file o la cartella non esiste
request-check-the-name = controlla il nome e la cartella in cui ti trovi
request-is-a-folder = è una cartella, non un file
request-name-a-file = indica un file al suo interno
request-not-a-folder = non è una cartella
request-name-the-folder = indica la cartella che contiene i file
request-unreadable = lettura impossibile: { $why }
request-check-access = controlla di avere i permessi, e che nessun altro programma blocchi il file
request-file-too-large = il file supera { $megabytes } MB
request-check-the-file = controlla che sia il file giusto, o usane uno più piccolo
request-picture-count = la cartella contiene { GROUPED($count) } immagini PNG, JPEG, GIF, BMP, SVG o WebP
request-picture-limit = un mazzo ne accetta da 1 a { GROUPED($most) }
request-needs-trick = { $field } serve per un altro gioco
