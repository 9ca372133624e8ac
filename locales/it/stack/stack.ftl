stack-name = Il mazzo telepatico
stack-lead =
    Si taglia il mazzo, { $spectators } persone prendono una carta a testa, e tu le indovini tutte.
stack-effect =
    Gli spettatori tagliano a piacere un mazzo di { $cards } carte, e { $spectators } di loro ne
    prendono una a testa. Chiedi ad alcuni di alzarsi, per concentrarti meglio. Poi indovini tutte
    le loro carte.
stack-invite = Tagliate il mazzo e prendete delle carte. Il mago le indovinerà tutte?
stack-rule =
    Le carte formano un cerchio, e un taglio cambia solo il punto di partenza. Scrivi 1 per chi è in
    piedi e 0 per chi è seduto. In senso orario, ogni sequenza compare una sola volta.
stack-why =
    Ci sono { $spectators } persone, ognuna in piedi o seduta: le sequenze sono { $cards }. Nel
    mazzo ogni sequenza compare una volta, quindi ti dice dove è stato tagliato.
stack-credit =
    Il gioco fu inventato da Charles Jordan. Questi cerchi prendono il nome da Nicolaas de Bruijn, e
    questa versione segue Persi Diaconis e Ron Graham.

stack-step-order =
    Metti le carte nell’ordine indicato, a faccia in giù, con la prima in cima. Non mescolarle mai.
stack-step-cut = Lascia tagliare il mazzo a piacere, portando sotto la parte superiore.
stack-step-take =
    Fai prendere la carta in cima a { $spectators } persone, a turno, dalla tua sinistra alla tua
    destra. Numerale da 1 in quell’ordine.
stack-step-read =
    Guarda chi si alza, e cerca quei numeri sul promemoria. Lì trovi le carte di tutti, dalla tua
    sinistra.
stack-say-stand =
    { $kind ->
        [red] «Si alzi chi ha una carta di cuori o di quadri.»
        [animal] «Si alzi chi ha un animale.»
       *[own] «Si alzi chi ha una carta di questo tipo: { $heading }.»
    }
stack-like = lo stesso di { $first }
stack-crib = Numera le persone dalla tua sinistra, nell’ordine in cui hanno preso le carte.
stack-standing = In piedi
stack-their-cards = Le loro carte
stack-order = L’ordine delle carte
stack-order-lead =
    Leggi riga per riga. La prima carta è quella in cima, con il mazzo a faccia in giù.
stack-ordinary = Da un mazzo normale, prendi queste carte e metti via le altre.
stack-figure-people = Una fila di persone, con 1 per chi è in piedi e 0 per chi è seduto: { $marks }
stack-figure-circle = Un cerchio, letto dall’alto in senso orario: { $marks }
stack-figure-graph = Quattro punti, 00, 01, 10 e 11, uniti da otto frecce.
stack-home = Ritaglia queste otto carte, e tienile in quest’ordine. Funzionano con tre persone.

stack-patter-open =
    «Taglia il mazzo e passalo. Taglia ancora. Nessuno può sapere che cosa c’è in cima adesso.»
stack-patter-muddle =
    «Guardate la vostra carta e pensatela intensamente. No, troppi pensieri tutti insieme.»
stack-patter-read =
    Tieni il promemoria in un taccuino, e leggilo fingendo di annotare le tue impressioni. Di’ prima
    le carte di chi è seduto, e rallenta sull’ultima.
stack-again =
    Riprendi le carte dalla tua destra alla tua sinistra, ognuna a faccia in giù in cima al mazzo.
    Così è di nuovo in ordine.
stack-mishap-dropped =
    Se il mazzo cade o viene mescolato, non usarlo più. Passa a uno di riserva o a un altro gioco, e
    riordinalo dopo.
stack-mishap-stander =
    Se qualcuno si alza o resta seduto per errore, il promemoria dà le carte sbagliate. Quindi
    chiedi prima: «Tutti sicuri?» Se sbagli una carta, fatti mostrare quella vera, e cerca la riga
    del promemoria che la dà al posto di quella persona. Nomina le altre da quella riga.
stack-mishap-reversed =
    Se le carte non tornano e nessuno ha sbagliato, controlla di aver numerato le persone da chi ha
    preso la prima carta.

stack-aim-most =
    Quasi tutti sanno elencare le sequenze di tre, e indovinare le carte con un cerchio di otto.
stack-aim-some = Alcuni sanno costruire un cerchio così, e spiegare quanto può essere grande.
stack-perform =
    Ordina il mazzo prima della lezione. Esegui il gioco per { $spectators } alunni in fila, con il
    promemoria dentro un libro.
stack-hunt =
    Ogni coppia ritaglia otto carte e le divide in due tipi. Elenca le sequenze possibili con tre
    persone, e osserva che cosa fa un taglio a un cerchio di carte.
stack-found = Le sequenze sono otto, e tagliare non cambia mai l’ordine lungo il cerchio.
stack-explain =
    Leggete ogni terna lungo il cerchio, e spuntatela dall’elenco. Poi risalite da una sequenza al
    suo posto.
stack-deepen = Contate le sequenze per due, tre, quattro e cinque persone.
stack-build =
    Le coppie costruiscono un loro cerchio di otto, ne scrivono il promemoria e si esibiscono per
    tre compagni.
stack-further = I più grandi vedono il cerchio come un percorso lungo tutte le frecce di un grafo.
stack-mistake =
    Gli alunni dimenticano le sequenze che proseguono oltre l’ultima carta, o leggono il cerchio al
    contrario.
stack-support = Comincia con quattro carte e due persone: 0, 0, 1, 1.
stack-challenge = Costruisci un cerchio di sedici per quattro persone.
stack-topics = Elenco di tutti i casi, potenze di 2, sequenze binarie e grafi.
stack-plenary = Tre persone, in piedi o sedute, potrebbero rivelarvi le carte di un mazzo di nove?
    .answer = No. Le sequenze sono solo otto, quindi due posti del mazzo avrebbero la stessa.
stack-reason = Perché ogni sequenza deve comparire nel cerchio una sola volta?
    .answer =
        Una sequenza ripetuta andrebbe bene per due posti, e il mago non saprebbe quali carte sono
        state prese.

stack-slide-hunt = In piedi e seduti
stack-slide-hunt-list =
    Scrivete 1 per chi è in piedi e 0 per chi è seduto. Elencate tutte le sequenze di tre persone.
stack-slide-hunt-cut =
    Disponete le otto carte in cerchio. Raccoglietele in ordine, tagliate e disponetele di nuovo.
    Che cosa è cambiato?
stack-slide-window = Leggete lungo il cerchio
stack-slide-window-text =
    Partite da un posto qualsiasi e leggete tre cifre in senso orario. Qualche sequenza si ripete?
stack-slide-patterns = Più persone, più carte
stack-slide-patterns-text = Ogni persona in più raddoppia il numero di sequenze.
stack-people = Persone
stack-patterns = Sequenze
stack-slide-circle = Costruite un cerchio di otto
stack-slide-circle-text =
    Partite da 0, 0, 0. Aggiungete 1 se così le ultime tre cifre formano una sequenza nuova,
    altrimenti 0. Fermatevi a otto cifre.
stack-slide-graph = Un percorso su un grafo
stack-slide-graph-text =
    Ogni sequenza è una freccia dalle sue prime due cifre alle ultime due. Un percorso che usa ogni
    freccia una volta dà un cerchio.

stack-ask-read = Parti dal posto { $place } e leggi tre cifre in senso orario. Qual è la sequenza?
stack-ask-locate = Tre persone formano la sequenza { $marks }. Da quale posto comincia?
stack-ask-patterns = Quante sequenze possono formare { $count } persone, stando in piedi o sedute?
stack-ask-people = Quante persone servirebbero per un mazzo di { $count } carte?
stack-ask-finish = Riempi gli spazi, in modo che ogni sequenza di tre compaia nel cerchio una volta.
stack-ask-follow = Nel grafo, quali due frecce possono venire subito dopo { $marks }?

stack-play-cut = Taglia il mazzo quante volte vuoi.
stack-play-cut-button = Taglia
stack-play-cuts = Tagli finora: { $number }
stack-play-take = Prendi le carte
stack-play-stand = Premi le carte di chi si alza.
stack-play-ready = Leggici nel pensiero
stack-play-named = Vedo chi è in piedi, e dico: { $number }.
stack-play-slip = Qualcuno era in piedi o seduto per errore. Avevate: { $number }.
stack-play-practise = In piedi: { $number }. Usa il promemoria. Che carta ha la persona { $other }?
stack-play-right = Complimenti. Le loro carte: { $number }.
stack-play-wrong = Non è quella. Le loro carte: { $number }.

stack-needs-kinds = questo gioco richiede due tipi di carte, per esempio animali e frutti
stack-two-columns = indica un elenco con due colonne, una per tipo
stack-two-folders = metti le immagini in due sottocartelle, una per tipo
stack-wrong-shape = le voci sono { $first } di un tipo e { $second } dell’altro
stack-shapes = indicane 4 per tipo per 3 spettatori, 8 per 4, oppure 16 per 5
