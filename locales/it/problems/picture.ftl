picture-unknown-format = non è un’immagine PNG, JPEG, GIF, BMP, SVG o WebP
picture-foreign-format = questa immagine è in formato { $format }, che non si può leggere
picture-hint-convert = aprila in un programma che la mostra ed esportala o salvala come JPEG o PNG
picture-hint-take-out = se non serve per le carte, toglila dalla cartella
picture-hint-others = lo stesso vale per { $names }
picture-cut-short = impossibile leggere questa immagine: il file è troncato
picture-damaged = impossibile leggere questa immagine ({ $why })
picture-hint-save-again = aprila in un programma di grafica e salvala di nuovo come PNG, JPEG, GIF, BMP, SVG o WebP
picture-too-large =
    un’immagine di { GROUPED($width) } × { GROUPED($height) } pixel è troppo grande per la memoria
picture-hint-scale-down = riducila: per una carta bastano 2000 pixel di larghezza

picture-blank = questo disegno ha la pagina vuota
picture-hint-export = aprilo in un programma di disegno ed esportalo come PNG
picture-hint-outline-text =
    converti il testo in tracciati nel programma di disegno, o esporta come PNG
picture-stand-in = il testo di questo disegno chiede { $fonts }, ed è disegnato invece in { $font }
picture-links-out =
    questo disegno richiede un altro file, «{ $name }», ma dall’esterno non viene caricato nulla
picture-hint-embed = incorpora immagini e stili nel programma di disegno, o esportalo come PNG
picture-unsupported = questo disegno usa { $what }, che non si può disegnare
picture-embeds-unreadable = mancherebbe un’immagine di questo disegno: { $why }
picture-too-deep =
    questo disegno annida gruppi, ritagli o maschere per più di { GROUPED($most) } livelli
picture-too-intricate =
    con tutto ciò che ripete, questo disegno supera { GROUPED($most) } elementi o { $megabytes } MB
picture-too-many-styles =
    applicare il foglio di stile di questo disegno richiede più di { GROUPED($most) } passaggi
picture-too-much-memory =
    motivi, maschere, filtri o immagini di questo disegno richiederebbero più di { $megabytes } MB
picture-too-much-work =
    i livelli di questo disegno superano { GROUPED($most) } pixel, troppi da disegnare

picture-profile-unusable =
    il profilo colore di questa immagine non è utilizzabile, quindi i colori potrebbero essere
    falsati
picture-inks-without-profile =
    questa immagine CMYK non ha un profilo colore, quindi i colori potrebbero essere falsati
picture-hint-save-as-srgb = aprila in un programma di grafica e salvala di nuovo in sRGB

picture-bulky =
    questi file occuperanno circa { GROUPED($megabytes) } MB, perché ogni pagina ha la sua copia
    delle immagini
picture-hint-pdf = usa { $change }: un PDF contiene ogni immagine una volta sola

picture-by-number = immagine { $number }
picture-device-name =
    non ci sono didascalie, perché { $name } sembra un nome dato da una fotocamera o da un’app
picture-hint-rename = per avere le didascalie, dai a ogni file il nome da stampare

picture-png-no-pixels = a { $dpi } dpi la pagina non ha pixel
picture-png-too-large =
    un PNG di { GROUPED($width) } × { GROUPED($height) } pixel è troppo grande per la memoria
picture-hint-lower-dpi = usa { $change } o meno, oppure un PDF, che è nitido a ogni dimensione
