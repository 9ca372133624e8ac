listfile-unreadable =
    { $kind ->
        [pdf] è un PDF, che non si può leggere come elenco
        [document] è un documento RTF o Word di vecchio tipo (.doc), che non si può leggere come elenco
        [office] questo file ha una password, o non è né un foglio di calcolo né un documento
       *[other] questo tipo di file non si può leggere come elenco
    }
listfile-binary = è un file binario, non un testo
listfile-save-as = salvalo come CSV, DOCX o XLSX, oppure come testo semplice con una voce per riga
listfile-not-plain = non è testo semplice
listfile-save-as-text = salvalo come file di testo (.txt)
listfile-damaged = il file è danneggiato o incompleto
listfile-export-again = scaricalo o esportalo di nuovo, oppure aprilo e salvane una nuova copia
listfile-open-quote = un campo comincia con virgolette che alla fine non vengono chiuse
listfile-close-quote = aggiungi le virgolette di chiusura, o togli quelle di apertura

listfile-unknown-encoding = non esiste una codifica chiamata «{ $name }»
listfile-encodings =
    usa un nome come utf-8, utf-16le, windows-1252 (Europa occidentale), iso-8859-15 (Latin-9) o
    macintosh (vecchi Mac)
listfile-malformed = il testo non è { $encoding } valido
listfile-guessed =
    il file non è in Unicode ed è stato letto come { $encoding }: controlla che «{ $word }» appaia
    correttamente
listfile-name-encoding =
    salva il file in UTF-8, o indica la codifica con { $field }, per esempio windows-1252
listfile-if-utf-16 = se è un testo in UTF-16, usa { $change }

listfile-sheet = foglio «{ $name }»
listfile-which-sheet = non è chiaro quale foglio o tabella contenga l’elenco
listfile-no-sheet = non c’è un foglio chiamato «{ $name }»
listfile-one-sheet = è stato letto il foglio «{ $name }», e gli altri sono stati saltati
listfile-hidden-sheet = il foglio nascosto «{ $name }» è stato saltato
listfile-has-no-sheets = non è una cartella di lavoro, quindi non ha fogli fra cui scegliere
