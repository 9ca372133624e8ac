font-damaged = non è un font, oppure è danneggiato
font-no-outlines = questo font non ha contorni TrueType o CFF da stampare
font-hint-kinds = usa un file di font TrueType o OpenType (.ttf, .otf, .woff, .woff2 o .ttc)
font-colour = è un font a colori, e le sue immagini colorate non si possono stampare
font-hint-plain =
    usa un font a contorni semplici; per le emoji non serve un font, perché sono incluse

font-too-many = { $count } font sono troppi
font-hint-fewer = indicane al massimo { $most }

font-embedding-forbidden =
    l’autore di questo font vieta di incorporarlo, e le sue lettere saranno nei file
font-subsetting-forbidden =
    l’autore di questo font permette di incorporarlo solo per intero, e saranno incorporate solo le
    lettere usate
font-hint-licence = controlla la licenza prima di condividere i file, o scegli un altro font

font-lacks-character = nessun font ha il carattere «{ $character }» (U+{ $code })
font-hint-add = installa su questo computer un font che lo contenga, o indicane uno con { $field }
font-borrowed = le lettere che mancano ai nostri font sono in { $fonts }, di questo computer
font-draws-nothing = il font { $font } non disegna nulla per «{ $text }»
font-only-in-colour =
    il font a colori { $font } ha «{ $text }» solo come immagine colorata, che non si può stampare
font-not-embeddable = il font { $font } è danneggiato e non si può inserire in un PDF
font-hint-replace = forse è danneggiato: scaricalo di nuovo, o scegline un altro con { $field }

font-or-a-file = oppure indica un file TrueType o OpenType
font-no-bold = questo font ha un solo peso, quindi nel testo non si vedrà il grassetto
font-hint-variable = un font variabile ha entrambi i pesi in un solo file
font-size-out-of-range = il testo può andare da { $least } a { $most } punti
