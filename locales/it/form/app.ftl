app-title = cardgen: magie matematiche con le carte, pronte da stampare
app-tagline = Magie matematiche con le carte, pronte da stampare
app-private = I dati restano su questo computer
app-private-in-full =
    I nomi degli alunni e i tuoi file restano in questa scheda del browser. Non vengono inviati né
    messi nell’indirizzo. Restano se ricarichi la pagina e spariscono quando chiudi la scheda.
app-language = Lingua di questa pagina
app-open-project = Apri progetto
app-save-project = Salva progetto
app-skip = Vai a Scarica
app-close = Chiudi
app-cancel = Annulla

app-needs-script = Questa pagina richiede JavaScript.
app-cannot-start =
    Impossibile avviare la pagina. Serve un browser del 2023 o successivo, con WebAssembly attivo.

app-start-again = Ricomincia
app-start-cards = Subito le carte
app-start-lesson = Una lezione
app-start-lesson-about = Il piano, le carte, una scheda diversa per ogni alunno e le soluzioni.
app-start-magician = Il kit del mago
app-start-magician-about = Carte con i dorsi, promemoria, copione e bustina.
app-more = Altre opzioni
app-changed = Modifiche: { $count }
app-none = Niente
app-automatic = Automatico
app-every-row = Tutte
app-other-size = Un altro formato…
app-other-picture = Una mia immagine…
app-other-file = Un mio file…
app-size-of = { $label }: larghezza e altezza
app-size-example = Per esempio 63x88mm o 4x6in
app-kind-of-file = Tipo di file
app-shuffle-again = Rimescola
app-command = Il comando equivalente
app-command-files =
    Eseguilo in una cartella che contiene i tuoi file. Se hai incollato o corretto un elenco, prima
    salvalo.
app-copy = Copia
app-copied = Copiato

app-choose-file = Scegli un file
app-choose-files = Scegli i file
app-choose-folder = Scegli una cartella
app-or-drop = o trascina qui
app-remove = Rimuovi { $name }
app-pictures = Immagini: { $count }
app-remove-all = Rimuovi tutto
app-file-needed = Serve il file { $name }. Sceglilo o trascinalo qui.
app-file-not-in-address =
    I file non sono mai conservati nell’indirizzo. Scegli di nuovo questo, o trascinalo qui.
app-file-unwanted =
    Qui il file { $name } non serve. Scegli un punto di partenza che lo usi e trascinalo di nuovo.
app-file-unreadable =
    Impossibile leggere { $name }. Se è una cartella, aprila e scegli i file che contiene.
app-files-too-large = Questi file superano in tutto { $megabytes } MB. Scegline meno, o più piccoli.
app-do-without = Continua senza
app-use-it = Usa «{ $name }» qui
app-paste = Scrivi o incolla qui
app-add-rows = Aggiungine qui, uno per riga
app-rows-all-kept = Righe lette: { $kept }. Deseleziona o correggi quelle sbagliate.
app-rows-kept =
    Righe tenute: { $kept }; saltate: { $others }. Puoi selezionarle, deselezionarle o correggerle.
app-keep-row = Tieni { $text }
app-row-level = Livello per { $text }
app-row-size = Dimensione del testo per { $text }
app-level = Livello
app-size = Dimens.
app-row = Riga { $line }
app-added-row = Riga aggiunta: { $text }
app-only-row = Ristampa solo per { $text }
app-more-rows = Mostra altre righe
app-save-list = Salva questo elenco

app-result = Che cosa otterrai
app-preview = Anteprima
app-parts = Parti
app-part-at-level = { $part } ({ $level })
app-page = Pagina { $page } di { $pages }
app-page-of-part = { $part }. { $place }
app-previous-page = Pagina precedente
app-next-page = Pagina successiva
app-zoom-in = Ingrandisci
app-zoom-out = Riduci
app-working = Preparo l’anteprima…
app-out-of-date = Questa anteprima non è aggiornata
app-see-preview = Vedi l’anteprima
app-show-me = Mostrami dove
app-try-again = Riprova

app-download = Scarica
app-print = Stampa
app-print-all = Stampa per la classe
app-try = Prova
app-present = Presenta
app-present-keys = → o Spazio: avanti. ←: indietro. B: oscura lo schermo. Esc: esci.
app-making = Preparo i tuoi file
app-zip = { $name } ({ $count } file)
app-downloaded = Trovi { $name } nei download.
app-saved-with-names = { $name } è nei tuoi download. Contiene i nomi degli alunni: conservalo in un posto sicuro.
app-print-part = Stampa: { $part }
app-print-the-download = Trovi { $name } nei download. Aprilo e stampalo a dimensioni effettive.
app-the-pdf = Il PDF da stampare
app-print-advice =
    Scegli «Dimensioni effettive» o 100%, non «Adatta alla pagina». Se non si apre la finestra di
    stampa, usa il pulsante della stampante qui sotto.
app-open-pdf = Apri il PDF in una nuova scheda
app-help = Aiuto
app-help-size = Stampare a dimensioni reali
app-help-size-how =
    Nella finestra di stampa scegli «Dimensioni effettive» o 100% e controlla che il formato sia
    quello dei fogli nella stampante. Ogni foglio di carte ha un piccolo righello sul bordo. Se
    coincide con un righello vero, le carte sono della misura giusta.
app-help-sides = Stampare fronte-retro
app-help-sides-how =
    Le carte con il dorso usano entrambi i lati del foglio. Il foglio indica se girare sul lato
    lungo o sul lato corto: scegli lo stesso nella finestra di stampa. Se i dorsi escono spostati,
    scegli «{ $calibration }» in «{ $make }», stampalo e scrivi il risultato in «{ $shift }». Se la
    stampante stampa un solo lato, scegli la disposizione «{ $fold }» in «{ $more }».
app-help-cutting = Tagliare
app-help-cutting-how =
    I piccoli segni indicano dove tagliare: allinea la taglierina o un righello con due segni
    opposti. Per le forbici, imposta «{ $guides }» su «{ $lines }» in «{ $more }». Il cartoncino
    dura di più e non lascia vedere in trasparenza.
app-help-privacy = Privacy
app-help-privacy-how =
    Per continuare un altro giorno, premi «{ $save }». Quel file contiene i nomi che hai inserito,
    quindi conservalo con cura.

app-bad-link = Non è stato possibile aprire questo link.
app-bad-project = Impossibile aprire quel progetto.
app-link-too-long = È troppo lungo per essere un link di cardgen.
app-only-in-the-command =
    Questo si può fare solo dalla riga di comando. Scegli qualcos’altro da creare.
app-too-large-to-play = Questo mazzo è troppo grande per giocarci su uno schermo.
app-crashed =
    cardgen ha esaurito la memoria o ha avuto un errore interno. Le tue scelte e i tuoi file sono al
    sicuro: riprova, o riduci le quantità. ({ $why })

app-licences = Riconoscimenti e licenze
app-credits =
    Le carte binarie sono tradizionali. Le carte a colori si ispirano a Fatin Sezin; le altre basi e
    i grafici seguono l’articolo di Guglielmo Vesco «Guess my number! From binary magic to general
    bases» (arXiv:2510.01844). Le carte di Fibonacci si basano sul teorema di Édouard Zeckendorf, e
    quelle che scoprono le bugie sul codice di Richard Hamming. Howard Adams ha inventato il gioco
    delle carte gemelle («last two cards match»).
app-licence =
    cardgen è software libero, con licenza MIT o Apache 2.0. Questa pagina contiene anche i font e
    le librerie qui sotto.
