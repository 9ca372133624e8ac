project-line = riga { $line }
project-syntax = impossibile leggere questa riga
project-example =
    scrivi una chiave, un segno di uguale e un valore, con il testo tra virgolette: scheme = "base4"
project-straight-quotes =
    usa le virgolette dritte ("), non quelle curve; le ottieni con un editor di testo semplice
project-forward-slashes = scrivi il percorso con / al posto di \, o mettilo tra apici singoli
project-path-has-escape =
    il percorso di «{ $key }» contiene una \ che è stata letta come carattere speciale
project-unknown-key = «{ $key }» non è una chiave nota
project-keys-are-options = le chiavi sono le opzioni lunghe del comando, come scheme e card-size
project-key-twice = «{ $key }» compare due volte
project-not-one-value = «{ $key }» accetta un solo valore
project-cannot-save = «{ $key }» vale solo per la riga di comando
project-remove-line = togli quella riga
project-makes-nothing = non dice che cosa creare
project-add-make = aggiungi una riga come make = "pdf cards" o make = "pack classroom"
project-newer =
    è stato salvato da un cardgen più recente: è alla versione { $version }, e questo legge la
    versione { $known }
project-update = aggiorna cardgen e riaprilo
project-bad-version = la versione «{ $version }» non esiste
project-write-version = scrivi version = { $known }
project-damaged = lo zip è danneggiato o ha una password
project-not-one-inside =
    { $count ->
        [0] questo zip non contiene un file di progetto (.toml)
       *[other] questo zip contiene più file di progetto (.toml)
    }
project-not-inside = al progetto serve { $name }, che non è nello zip
project-save-again = usa lo zip che cardgen ha salvato come progetto, oppure salva di nuovo il progetto
project-too-large = un progetto può contenere al massimo { $megabytes } MB, in { GROUPED($count) } file
project-smaller-files = usa meno immagini e font, oppure più piccoli
