script-lead = Una routine con { $deck }.

script-only-thinks =
    { $subject ->
        [day] Uno spettatore si limita a pensare al suo compleanno. Non si scrive nulla.
        [sign] Uno spettatore si limita a pensare al suo { noun } zodiacale. Non si scrive nulla.
       *[other] Uno spettatore si limita a pensare a { noun.a }. Non si scrive nulla.
    }
script-some-cards =
    { $marked ->
        [yes]
            { $amount ->
               *[few] poche carte, di cui tu non vedi mai la faccia
                [many] alcune carte, di cui tu non vedi mai la faccia
            }
       *[no]
            { $amount ->
               *[few] poche carte
                [many] alcune carte
            }
    }
script-effect-lie =
    Guarda { script-some-cards }, e può perfino mentirti. Tu scopri la bugia e gli leggi nel
    pensiero.
script-effect-stack =
    Guarda { script-some-cards }, e quando le posi una sull’altra ciò che ha pensato appare
    attraverso un foro.
script-effect-plain = Guarda { script-some-cards }, e tu gli leggi nel pensiero.

script-backs = Leggere i dorsi
script-at-a-glance =
    { $look ->
       *[classic]
            Cerca il vuoto nell’anello, senza guardare ogni petalo: lo leggerai anche a braccio
            teso.
        [midnight]
            Cerca l’unica macchia marcata nell’anello, senza guardare ogni luna: la leggerai anche a
            braccio teso.
        [party]
            Cerca il vuoto nel cerchio di puntini, senza guardare ogni scintilla: lo leggerai anche
            a braccio teso.
        [victorian]
            Parti dall’angolo dentro la cornice. Cerca il vuoto fra i centri pieni: lo leggerai
            anche a braccio teso.
        [plain]
            Parti dall’angolo dentro la cornice. Cerca il vuoto fra i puntini: lo leggerai anche a
            braccio teso.
    }
script-riffle =
    Se qualcuno fa scorrere in fretta le carte, i segni sembrano saltare: tienile stese o in un
    mazzetto disordinato, e mettile via prima dell’inchino.

script-cut-panels =
    Ritaglia i riquadri grigi con taglierino e riga di metallo, prima di ritagliare le carte.
script-two-packets =
    Tieni le carte dei giorni e quelle dei mesi in due mazzetti separati. Ognuno ha la sua carta
    senza finestre.
script-right-way-up = Metti tutte le carte dritte e tieni da parte quella senza finestre.
script-count =
    { $subject ->
        [day]
            Conta le carte: devi averne { WORDS($cards, form: "feminine") } per il giorno; le altre
            sono per il mese.
       *[other] Conta le carte: devi averne { WORDS($cards, form: "feminine") }.
    }
script-keep-order = Finché stai imparando, tienile nell’ordine di stampa.
script-crib = Tieni il promemoria nel portafoglio.
script-crib-for-list = Tieni il promemoria nel portafoglio finché non sai l’elenco a memoria.
script-rehearse = Esercitati finché il metodo non ti riesce anche mentre parli.
script-no-glance = Ogni occhiata alle mani fa capire che le mani contano.
script-no-pause = Ogni pausa per calcolare fa capire che c’è qualcosa da calcolare.

script-stranger = Scegli una persona che non hai mai incontrato.
script-invite-birthday =
    «C’è una data che tu non puoi dimenticare e che io non posso conoscere. Pensa al tuo compleanno.
    Per ora, solo al giorno del mese.»
script-menu = Mostra il menu da cui scegliere e mettilo da parte prima di tirare fuori le carte.
script-out-of-sight = Tieni nascoste le carte finché non ha scelto.
script-invite =
    { $subject ->
        [sign]
            «I segni dello zodiaco sono dodici, e io non posso sapere qual è il tuo. Pensaci, e
            tienilo per te.»
        [animal]
            «Uno di questi animali vuole nascondersi nella tua testa. Sceglilo, ma non dirmelo e non
            indicarlo. È entrato? Bene. Fallo stare zitto zitto.»
        [fruit]
            «Scegli uno di questi frutti da mangiare di nascosto. Non dirmelo e non indicarlo.
            Fatto? Bene. Nascondilo nella tua testa.»
        [picture]
            «Scegli una di queste immagini, ma non dirmela e non indicarla. Fatto? Ora chiudi gli
            occhi e continua a vederla.»
        [playing-card]
            «Immagina un mazzo intero steso davanti a te e prendi una carta. Non l’asso di cuori:
            quello lo prendono tutti. Guardala e non mostrarla a nessuno.»
       *[other]
            «{ think-of }. Non quell{ noun.o } che preferisci: sarebbe troppo facile. Fatto? Adesso
            cambia idea. Bene. Neanche tu sapevi che cosa avresti scelto.»
    }
script-reason = Giustifica la presenza delle carte.
script-faint =
    { $subject ->
        [sign] Il tuo segno ti attira ogni volta che lo vedi. Perciò ti mostro qualche carta.
        [animal]
            Il tuo animale si emoziona quando vede il suo ritratto. Perciò ti mostro qualche carta.
        [fruit]
            È difficile guardare una cosa buona e far finta di niente. Perciò ti mostro qualche
            carta.
        [picture]
            Un’immagine nella mente si accende quando la rivedi. Perciò ti mostro qualche carta.
        [playing-card]
            Nessuno resta impassibile davanti alla propria carta. Perciò te ne mostro un po’ per
            volta.
       *[other] Un pensiero si fa più forte quando lo vedi scritto. Perciò ti mostro qualche carta.
    }
script-spot = Quando vedi { noun.your }, fissa{ noun.it } e dimmi soltanto che c’è.
script-spot-beside =
    Quando vedi { noun.your }, fissa{ noun.it } e dimmi soltanto che c’è e che forma ha accanto.
script-spot-shape =
    { $ink ->
       *[colour]
            Quando vedi { noun.your }, fissa{ noun.it } e dimmi soltanto che c’è e di che colore è.
        [black]
            Quando vedi { noun.your }, fissa{ noun.it } e dimmi soltanto che c’è e dentro quale
            forma.
    }
script-may-lie = E per complicarmi la vita, puoi mentirmi una volta. Oppure mai.
script-read-mark =
    Alza ogni carta con la faccia verso lo spettatore e il dorso verso di te. Leggi il segno mentre
    la sollevi, poi guardalo negli occhi.
script-drop = Mostra ogni carta e posala sulla pila mentre risponde, ruotandola se dice no.
script-glimpse =
    Sbircia l’{ corner } di ogni carta mentre la porgi, non dopo la risposta. Poi guarda lo
    spettatore negli occhi.
script-two-piles = Fai due mazzetti. Prima trova la bugia, sposta quella carta e solo allora somma.
script-total = Somma man mano, così saprai la risposta appena ha finito.
script-product = Moltiplica man mano, così saprai la risposta appena ha finito.
script-never-hurry =
    Non mettergli mai fretta. Quasi ogni fiasco nasce da uno spettatore che non ha visto
    { noun.their }.

script-second-pile =
    Copri quella pila. Chiedigli di pensare al mese e fai una seconda pila con le carte dei mesi.
script-square =
    { $subject ->
        [day] Pareggia ogni pila sotto la mano, e aspetta prima di scoprirla.
       *[other] Pareggia la pila sotto la mano, e aspetta prima di scoprirla.
    }
script-now-look = «Per la prima volta, di’ a tutti a che cosa stavi pensando. E adesso guarda.»
script-then-month = Ricorda il giorno e fai lo stesso con le carte dei mesi.
    .said = «Siamo a metà. Ora pensa al mese e cerca quello.»
script-leave-piles = Lascia i mazzetti dove sono e aspetta.
script-put-away = Metti via le carte e aspetta.
script-in-pieces =
    Più lunga è l’attesa, meno collegherà le carte al finale. Poi svela la risposta a poco a poco.
script-reveal-birthday =
    «Vedo la torta. Siamo verso la fine dell’anno, vero? { CAPITAL($entry) }. E il giorno è…
    { the-day }. Cento di questi giorni!»
script-reveal-entry =
    { $subject ->
        [letter]
            «Tracciala nella mente, piano. Vedo il primo tratto… no, non aiutarmi. È la lettera
            { $entry }.»
        [sign]
            «Non ti sfugge niente, anche se non lo dai a vedere, e ragioni con la tua testa. Non ho
            dubbi: il tuo segno è… { $entry }.»
        [month]
            «Pensa al tempo che fa in quel periodo. Quasi lo sento… no, non aiutarmi. È { $entry }.»
        [animal] «Lascialo muovere nella tua testa. Ssst! Lo sento… quasi lo vedo… È { entry.the }!»
        [fruit] «Fai finta di dargli un bel morso. Oh, sento il sapore anch’io! È { entry.the }!»
        [picture]
            «Chiudi gli occhi e guardala. Mi arrivano i colori… ora la forma… È { entry.the }!»
        [playing-card]
            { FORM($forms, "colour", "black") ->
                [red] «È una carta rossa, vero? No, non aiutarmi. È { entry.the }.»
               *[black] «È una carta nera, vero? No, non aiutarmi. È { entry.the }.»
            }
       *[other]
            «Ripetila nella mente. Mi arriva la prima lettera… no, non aiutarmi. È { entry.the }.»
    }
script-reveal-even = Immaginalo scritto su un portone. È pari, vero?
script-reveal-odd = Immaginalo scritto su un portone. È dispari, vero?
script-reveal-digit = Vedo l’ultima cifra… { $digit }.
script-reveal-number = Stai pensando al numero { $secret }.

script-flourish = Per sfruttare al meglio queste carte

script-twice = Due volte è un regalo, tre è una lezione. Fai in modo che la seconda sembri diversa:
script-shuffle-windows =
    Fai prima mescolare le carte con le finestre, tanto l’ordine non conta. Poi controlla che
    nessuna sia stata ruotata.
script-no-questions =
    Non fare domande. Lascia che divida le carte in segreto e posi sul tavolo, a faccia in giù,
    quelle che contengono { noun.their }.
script-only-colour = Chiedi solo il colore, man mano che le posa.
script-only-shape = Chiedi solo la forma, man mano che le posa.
script-across-room = Lascia che mescoli le carte e le alzi da sé, dall’altra parte della stanza.
script-other-looks = Chiedi a un’altra persona di guardare nel foro e leggere ad alta voce.
script-write-down = Scrivi la risposta prima che la dica, e falla leggere a un’altra persona.

script-peek =
    Sbircia sotto la mano mentre rivela { noun.their }. Se non coincide, una risposta era sbagliata,
    ed è quasi sempre un no che doveva essere un sì.
script-offer-piece =
    Se hai dubbi, non annunciare mai la risposta di colpo. Azzarda prima un dettaglio. Se dice di
    no, una risposta era sbagliata, ed è quasi sempre un no che doveva essere un sì.
script-blocked =
    «C’è un’interferenza. Credo che su una di queste ti sia sfuggito qualcosa. Vuoi
    ricontrollare?»
script-hand-back =
    Ridagli le carte del <i>no</i>. Quando trova la svista, il merito di averla scoperta è tuo:
    anche questo è un effetto.
script-mend-stack =
    Rimetti quella carta nell’altro verso, e la finestra si sposta sulla casella giusta.
script-mend-lie =
    Una svista e una bugia insieme sono troppe per il metodo: chiedi su quale carta ha mentito e
    conta di nuovo.
script-mend-sum =
    Se hai già dato la risposta sbagliata, chiedi quella giusta. La differenza fra i due numeri ti
    dice qual era la carta: tirala fuori e mostragliela.
script-mend-product =
    Se hai già dato la risposta sbagliata, chiedi quella giusta. Dividendo un numero per l’altro sai
    qual era la carta: tirala fuori e mostragliela.
