disk-error = errore: { $text }
disk-warning = avviso: { $text }
disk-hint = suggerimento: { $text }
disk-takes-no-options = «cardgen { $command }» non accetta opzioni

disk-no-folder = impossibile scrivere { $name }: la sua cartella non esiste
disk-make-folder = crea prima la cartella
disk-is-a-folder = impossibile scrivere { $name }: è una cartella
disk-file-in-the-way = impossibile scrivere { $name }: c’è un file al posto della sua cartella
disk-read-only = impossibile scrivere { $name }: è di sola lettura, o non hai i permessi
disk-elsewhere = scegli un altro nome o un’altra cartella
disk-full = impossibile scrivere { $name }: il disco è pieno
disk-free-space = libera spazio, o scrivi su un altro disco
disk-unwritable = impossibile scrivere { $name }: { $why }
disk-close-program = chiudi i programmi che lo tengono aperto, o scegli un’altra posizione
disk-is-an-input = { $name } è uno dei file letti da questo comando
disk-not-ours = { $name } è un file di altro tipo, quindi non è stato sostituito
disk-another-name = indica in { $field } il nome di un altro file
disk-in-the-way = { $name } esiste già e non è stato sostituito: non l’ha creato cardgen, oppure è stato modificato
disk-move-it = spostalo, rinominalo oppure indica in { $field } un’altra cartella
disk-needs-a-zip = un semplice file di progetto non potrebbe ritrovare questi file
disk-gibberish = su un terminale questo file sarebbe illeggibile
disk-no-standard-output = impossibile scrivere sullo standard output: { $why }
disk-send-elsewhere = mandalo altrove

disk-more =
    { $count ->
        [one] { GROUPED($count) } altro
       *[other] altri { GROUPED($count) }
    }
disk-rewritten =
    { $count ->
        [one] sostituito { $count } file in { $folder } con uno identico
       *[other] sostituiti { GROUPED($count) } file in { $folder } con altri identici
    }
disk-replaced =
    { $count ->
        [one] sostituito { $count } file in { $folder } con uno diverso: { $names }
       *[other] sostituiti { GROUPED($count) } file in { $folder } con altri diversi: { $names }
    }
disk-moved = i file di un’esecuzione precedente sono stati spostati in { $folder }: { $names }
disk-left-over =
    { $count ->
        [one]
            { $folder } contiene ancora { $count } file di un’esecuzione precedente, che potrebbe
            non corrispondere a questa: { $names }
       *[other]
            { $folder } contiene ancora { GROUPED($count) } file di un’esecuzione precedente, che
            potrebbero non corrispondere a questa: { $names }
    }
disk-remove-left-over = elimina ciò che non serve più, per non confondere il vecchio con il nuovo
