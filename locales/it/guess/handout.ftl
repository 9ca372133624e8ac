handout-title = { $trick }, con { $deck }
handout-lead = Leggi nel pensiero di un amico con { $deck }, poi scopri come hai fatto.

handout-secret =
    { $subject ->
        [number] Un amico pensa a un numero intero da 1 a { $max } e lo tiene segreto.
        [day] Un amico pensa al suo compleanno e lo tiene segreto.
       *[other] Un amico sceglie in segreto { noun.a } da un elenco di { $max }.
    }
handout-show =
    { $subject ->
        [day] Gli mostri { cards } per il giorno, e lui ti dice soltanto se il suo giorno c’è.
       *[other] Gli mostri { cards }, e lui ti dice soltanto se { noun.their } c’è.
    }
handout-show-colours =
    { $subject ->
        [day]
            Gli mostri { cards } per il giorno, e lui ti dice soltanto se il suo giorno c’è e, se
            c’è, che colore ha.
       *[other]
            Gli mostri { cards }, e lui ti dice soltanto se { noun.their } c’è e, se c’è, che colore
            ha.
    }
handout-show-shapes =
    { $subject ->
        [day]
            Gli mostri { cards } per il giorno, e lui ti dice soltanto se il suo giorno c’è e, se
            c’è, con quale forma.
       *[other]
            Gli mostri { cards }, e lui ti dice soltanto se { noun.their } c’è e, se c’è, con quale
            forma.
    }
handout-catch-lie =
    Può perfino mentire una volta. Tu indovini { noun.the } e indichi la carta su cui ha mentito.
handout-drop-cards =
    Metti le carte una sull’altra, ed ecco { noun.their } che si affaccia da una finestra.
handout-name-it =
    { $cards ->
        [one] Guardi appena la carta, eppure indovini subito.
       *[other] Guardi appena le carte, eppure indovini subito.
    }
handout-then-month = Poi fai lo stesso con il mese.

handout-show-pictures = Lascia che il tuo amico guardi le immagini sulle carte.
handout-show-menu = Fai scegliere il tuo amico dal menu, poi mettilo da parte.
handout-read-out-or-show =
    Leggi ad alta voce l’elenco di { noun.plural }, o lascia che il tuo amico sfogli le carte.
handout-invite = Di’: <i>«{ think-of }. Non dirmi qual è.»</i>
handout-ask =
    Mostra ogni carta e chiedi: <i>«C’è { noun.your }?»</i> Lasciagli il tempo di cercare.
handout-ask-beside = Se c’è, chiedi che forma ha accanto.
handout-ask-shape =
    { $ink ->
       *[colour] Se c’è, chiedi il colore o la forma.
        [black] Se c’è, chiedi la forma.
    }
handout-allow-lie = Prima digli che può mentire su una carta, oppure su nessuna.
handout-cover = Copri la pila con la mano mentre rivela { noun.their }. Poi mostragli il foro.
handout-pause = Fai una pausa, come se ascoltassi i suoi pensieri. Poi digli la risposta.

handout-list = L’elenco numerato
handout-disguise =
    Ogni { noun } è un numero travestito: il suo posto in questo elenco. Tieni l’elenco nascosto.
handout-read-as-entries =
    Dove il resto della dispensa parla di un numero, le carte mostrano { noun.the } corrispondente.
handout-months-alike =
    Il resto della dispensa parla delle carte dei giorni; quelle dei mesi funzionano allo stesso
    modo.
handout-month-example =
    { $key-count ->
        [0] Per esempio, { $entry } è { $where }.
        [1] Per esempio, { $entry } è { $where }.
       *[other] Per esempio, { $entry } è { $where }, perché { $sum }.
    }

handout-cards = Le carte
handout-base-card = La carta di fondo, che mostra ogni { noun }.
handout-panels = I riquadri grigi vanno ritagliati. La carta che non ne ha va in fondo alla pila.
handout-keys =
    { $key-count ->
        [one] La chiave è { $keys }.
       *[other] Le chiavi sono { $keys }.
    }
handout-no-key = Le carte con un solo seme non hanno chiave.
handout-taste =
    Questo mazzo è troppo grande per mostrarlo qui: la tabella dà solo un assaggio di ogni carta.
handout-taste-of-first =
    Questo mazzo è troppo grande per mostrarlo qui: la tabella dà solo un assaggio delle prime
    { $count } carte.
handout-fullest = La più piena contiene { GROUPED($count) } { noun.plural }.

handout-examples = Esempi svolti
handout-thinks-of = Il tuo amico ha in mente { entry.the }
handout-lie = Decide di mentire sulla carta segnata con { $suits }, così ti risponde:
handout-count-suits =
    Nel mazzetto del <i>sì</i> conti { $counts }. Il totale è dispari per { $odd }, quindi la bugia
    era sulla carta segnata con { $suits }.
handout-move-in = Spostala nel mazzetto del <i>sì</i>, dove ora le chiavi danno:
handout-move-out = Toglila dal mazzetto del <i>sì</i>, dove ora le chiavi danno:
handout-it-is = Si trova { $where }.
handout-upright =
    { $key-count ->
        [one] Solo quella carta va messa dritta.
       *[other] Solo quelle vanno messe dritte.
    }
handout-none-turned = Quindi non si ruota niente.
handout-halves = Ogni carta copre metà delle caselle ancora aperte:
handout-open-places = Le caselle ancora aperte dopo { cards }.
handout-white-places = Le caselle bianche sono quelle che si vedono ancora dopo ogni carta.
handout-add-instead = Senza le finestre, potresti sommare le chiavi:
handout-only-yeses = Quasi tutte le carte ricevono un no. Queste ricevono un sì:
handout-you-hear = Ecco che cosa ti risponde:
handout-sum-is-entry = <b>{ $sum }</b>, cioè { entry.the }
handout-truth = Questa volta dice la verità, quindi ogni seme risulta pari.
handout-so-answer =
    { $subject ->
        [number] Quindi la risposta è { $sum }.
        [day] Quindi la risposta è { $sum }.
       *[other] Quindi la risposta è { $sum }, cioè { entry.the }.
    }
handout-nothing-to-do =
    { $subject ->
        [number] Non c’è niente da calcolare: la risposta è { $secret }.
        [day] Non c’è niente da calcolare: la risposta è { $secret }.
       *[other] Non c’è niente da calcolare: la risposta è { $secret }, cioè { entry.the }.
    }

handout-by-hand = Costruisci a mano un piccolo mazzo

handout-quiz = { CAPITAL(noun.the) } del tuo amico è { $where }, e su nessun’altra carta. Qual è?
handout-quiz-truthful =
    Il tuo amico dice la verità. { CAPITAL(noun.their) } è { $where }, e su nessun’altra carta che
    abbia una chiave. Qual è?
handout-quiz-answer =
    { $subject ->
        [number] { $sum }.
        [day] { $sum }.
       *[other] { $sum }, cioè { entry.the }.
    }
handout-puzzle = Senza guardare, scopri dove compare { entry.the } sulle carte. Poi controlla.
handout-puzzle-answer =
    { $key-count ->
        [0] Si trova { $where }.
        [1] Si trova { $where }.
       *[other] { $secret } = { $terms }, quindi si trova { $where }.
    }
handout-puzzle-answer-with-suits =
    { $key-count ->
        [1]
            Si trova { $where }, e sulle carte con un solo seme che servono a rendere pari ogni
            seme.
       *[other]
            { $secret } = { $terms }, quindi si trova { $where }, e sulle carte con un solo seme che
            servono a rendere pari ogni seme.
    }

handout-missed =
    <b>Non ha guardato bene.</b> È la causa più comune. Chiedigli di ricontrollare le carte a cui ha
    detto no.
handout-outside-list = <b>La sua scelta non è nell’elenco.</b> Allora non è su nessuna carta.
handout-outside-range =
    <b>Il numero non è fra quelli ammessi.</b> Non valgono le frazioni, né i numeri maggiori di
    { $max }.
handout-missing = <b>Manca una carta.</b> Contale: devi averne { WORDS($cards, form: "feminine") }.
handout-missing-window =
    <b>Manca una carta.</b> Contale: devi averne { WORDS($cards, form: "feminine") } con le finestre
    e una senza.
