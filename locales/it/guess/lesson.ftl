lesson-lead =
    { $level ->
        [starter]
            Una lezione con { $deck }, da 1 a { $max }, dalla seconda alla quarta primaria (7–9
            anni).
       *[core]
            Una lezione con { $deck }, da 1 a { $max }, dalla quinta primaria alla terza media
            (10–13 anni).
        [extension] Una lezione con { $deck }, da 1 a { $max }, per le superiori (dai 14 anni).
        [mixed] Una lezione con { $deck }, da 1 a { $max }, per una classe con livelli diversi.
    }

lesson-day-first = Prima il giorno, poi il mese.
lesson-stands-for = Ogni { noun } rappresenta un numero:

lesson-aim-most =
    { $level ->
        [starter] Quasi tutti sanno trovare le carte di un numero scomponendolo in chiavi.
       *[core] Quasi tutti sanno scomporre un numero in chiavi e costruire le proprie carte.
        [extension]
            Quasi tutti sanno spiegare perché ogni segreto ha la sua combinazione di risposte.
    }
lesson-aim-some =
    { $level ->
        [starter] Alcuni sanno descrivere una regolarità su una carta e usarla per fare previsioni.
       *[core] Alcuni sanno spiegare perché il gioco riesce sempre.
        [extension]
            Alcuni sanno dimostrarlo, e calcolare fin dove si arriva con un dato numero di carte.
    }
lesson-aim-parity =
    { $level ->
        [starter]
            Quasi tutti sanno contare i semi su alcune carte e dire quali sono pari e quali dispari.
       *[other]
            Quasi tutti sanno usare la parità, cioè se il conto di ogni seme è pari o dispari, per
            trovare una bugia.
    }
lesson-aim-some-lies =
    { $level ->
        [starter] Alcuni sanno usare i semi dispari per scoprire una bugia.
       *[core]
            Alcuni sanno spiegare a che cosa servono le carte di controllo e perché i semi dispari
            indicano la bugia.
        [extension]
            Alcuni sanno dimostrare che i controlli di parità correggono un errore qualsiasi, ma non
            due.
    }
lesson-aim-some-primes =
    Alcuni sanno spiegare perché il gioco riesce sempre: un numero ha una sola scomposizione in
    fattori primi.
lesson-skills =
    { $level ->
        [extension] Calcolo mentale; ricerca di regolarità; congetturare e dimostrare
       *[other] Calcolo mentale; ricerca di regolarità; congetturare e argomentare
    }

lesson-turn-back = Voltati di spalle mentre un alunno mostra alla classe { noun.a } a sua scelta.
lesson-stack =
    Appoggia alla lavagna la carta senza finestre. Alza le altre una alla volta e fai rispondere
    tutta la classe. Mettile sopra la prima: dritte per un sì, a testa in giù per un no.
lesson-pin-up =
    Appendi le carte grandi alle pareti e fai indicare alla classe quelle con il segreto. Anche le
    diapositive le mostrano, una per una.
lesson-hold-up =
    Mostra ogni carta sulle diapositive, o alza le carte grandi, e fai rispondere la classe.
lesson-invite = { think-of }. Mostra{ noun.it } a tutti tranne che a me.
lesson-which-cards = Allora, su quali carte c’è?
lesson-this-card = Allora, su questa carta c’è?
lesson-which-shape =
    { $ink ->
       *[colour] Di che colore?
        [black] Con che forma?
    }
lesson-may-lie = Potete mentirmi una volta: mettetevi d’accordo su una carta.
lesson-repeat-stack =
    Fallo tre volte. All’ultima, fai osservare come le caselle aperte diminuiscono a ogni carta.
lesson-repeat =
    Fallo tre volte. All’ultima, chiedi alla classe di ricordare quali carte hanno avuto un
    <i>sì</i>.
lesson-promise =
    «Non so leggere nel pensiero e non ho imparato le carte a memoria. Alla fine della lezione
    saprete farlo tutti.»
lesson-page-performs =
    Anche la pagina web delle diapositive sa fare il mago. Sotto ogni carta, clicca sulla risposta
    della classe: la pagina indovina senza mostrare come.

lesson-give-out =
    Distribuisci le carte piccole. A coppie, gli alunni scelgono { noun.a }, prendono le carte su
    cui compare e cercano un legame. Chiedi, in quest’ordine e solo se serve:
lesson-notice = Che cosa notate su ogni carta? Che cosa è uguale e che cosa cambia?
lesson-swap =
    Ecco il mio elenco numerato. Che cosa succede se al posto di ogni { noun } mettete il suo
    numero?
lesson-one-window =
    Posate una carta con le finestre su quella senza. Che cosa si vede, rispetto al suo elenco? E se
    la ruotate?
lesson-places-open = Quante caselle restano aperte dopo una carta? E dopo due?
lesson-follow-colours =
    { $ink ->
       *[colour] Seguite i colori su ogni carta. In che ordine sono? Ogni quanto cambiano?
        [black] Seguite le forme su ogni carta. In che ordine sono? Ogni quanto cambiano?
    }
lesson-one-card-shapes =
    { $ink ->
       *[colour]
            Quali numeri sono su una sola carta? Confrontateli con il primo numero della loro carta.
            Che cosa può voler dire il colore?
        [black]
            Quali numeri sono su una sola carta? Confrontateli con il primo numero della loro carta.
            Che cosa può voler dire la forma?
    }
lesson-one-card = Quali numeri sono su una sola carta? In che punto si trovano?
lesson-one-key-card =
    Quali numeri sono su una sola delle carte con due o più semi? In che punto si trovano?
lesson-find-cards = Trovate le carte del numero { $secret }.
lesson-count-suits = Contate i loro semi. Poi tenete solo quelle che ne hanno due o più.
lesson-corners = Guardate gli angoli in alto a sinistra. Come potreste ottenere { $secret }?
lesson-corners-shapes =
    { $ink ->
       *[colour]
            Guardate gli angoli in alto a sinistra, e il colore del numero su ogni carta. Come
            potreste ottenere { $secret }?
        [black]
            Guardate gli angoli in alto a sinistra, e la forma del numero su ogni carta. Come
            potreste ottenere { $secret }?
    }
lesson-test-idea = La vostra idea funziona con { $secret }? Trovate un numero che la smentisce?
lesson-turn-round =
    Una coppia che ha trovato la regola prova il gioco con te. Ripercorri il calcolo sulle
    diapositive. Poi procedi al contrario e scomponi un numero nelle sue chiavi.
lesson-rule-of-keys =
    Chiedi come si passa da una chiave alla successiva, prima che lo dica la diapositiva.
lesson-biggest-key =
    «Voglio mettere { $secret } sulle carte. Qual è la chiave più grande che ci sta? Quanto rimane?»
lesson-biggest-key-times =
    «Voglio mettere { $secret } sulle carte. Qual è la chiave più grande che ci sta, e quante volte
    ci sta? Quanto rimane?»
lesson-biggest-factor =
    «Voglio mettere { $secret } sulle carte. Qual è la chiave più grande che lo divide esattamente?
    Quanto fa la divisione?»
lesson-which-primes =
    «Voglio mettere { $secret } sulle carte. Per quali primi è divisibile, e quante volte?»
lesson-pieces = Il pezzo di ogni primo è una chiave, quindi { $secret } va { $where }.
lesson-record =
    Annota quante volte hai usato il valore di ogni posizione e dai un nome al risultato:
    { $secret } è { $numeral } in base { $base }.
lesson-notation =
    Passa dalle chiavi a un modo di scrivere i numeri. Svolgi con la classe un esempio in ciascun
    verso, poi lascia agli alunni la tabella da completare.
lesson-try-keys = Gli alunni completano la tabella, poi controllano ogni risposta sulle loro carte.
lesson-check-cards =
    Ora conta ogni seme su quelle carte. Dove il conto è dispari, { $secret } va sulla carta di
    controllo di quel seme, per renderlo pari.
lesson-take-card-away =
    Infine mostra tutte le carte del numero { $secret } tranne quella segnata con { $suits }, come
    farebbe un bugiardo.
lesson-add-card =
    Infine mostra tutte le carte del numero { $secret } e aggiungi quella segnata con { $suits },
    come farebbe un bugiardo.
lesson-count-again = Fai ricontare la classe: diventano dispari proprio quei semi.
lesson-windows-add =
    Mostra che sommando le chiavi delle carte del <i>sì</i> si ottiene la stessa risposta delle
    finestre. Le carte che gli alunni faranno tra poco funzionano con la somma.
lesson-same-answers =
    Chiedi: due numeri potrebbero mai dare le stesse risposte? Perché sarebbe un problema?

lesson-collect = Ritira le carte piccole, o falle girare a faccia in giù.
lesson-fill-in =
    Ogni coppia completa le carte vuote con i numeri da 1 a { $last }, procedendo in ordine.
lesson-fill-in-shapes =
    Ogni coppia completa le carte vuote con i numeri da 1 a { $last }, procedendo in ordine e
    disegnando intorno a ciascuno la sua forma.
lesson-fill-in-checks = Prima le carte chiave, poi quelle di controllo.
lesson-spare-boxes = Qualche casella può restare vuota.
lesson-test-set = Poi la coppia prova il mazzo con un’altra coppia.
lesson-bug = «Se il gioco non riesce, bene: avete un errore da scovare. Di quale carta è la colpa?»

lesson-hand-out =
    Distribuisci le schede. Ognuna ha i suoi numeri, così gli alunni possono confrontare liberamente
    i metodi; con un intervallo piccolo, però, qualche domanda si ripete, e certi numeri sono un po’
    più facili di altri.
lesson-always-works =
    <b>«Ha funzionato tre volte, quindi funziona sempre.»</b> Chiedi come potrebbero esserne sicuri
    senza provare tutti i numeri.

lesson-fewer-numbers =
    Limitati ai numeri fino a { $max }. Bastano le carte con le chiavi { $keys }: metti via le
    altre.
lesson-no-windows =
    Disponi una accanto all’altra le carte con le finestre e fai leggere solo i loro elenchi.
lesson-no-lies = All’inizio non permettere bugie e usa solo le carte con due o più semi.
lesson-apparatus =
    { $level ->
        [starter]
            Costruisci ogni chiave come una torre di cubetti, e fai formare i numeri unendo torri
            intere.
       *[core]
            Scrivi ogni chiave su un foglietto, e fai formare i numeri scegliendo i foglietti a
            partire dal più grande.
        [extension]
            Fai tracciare una colonna per ogni chiave e mettere in tabella i primi numeri, per poi
            generalizzare.
    }
lesson-coins =
    { $level ->
        [extension]
            Fai tracciare una colonna per ogni chiave e scriverci sotto la cifra di ogni forma.
       *[other]
            Tratta le chiavi come monete: ogni numero va pagato con meno monete possibile. Le forme
            contano le monete.
    }
lesson-factor-trees = Dai loro la tavola pitagorica e disegnate insieme gli alberi dei fattori.
lesson-keep-cards =
    Lascia che tengano le carte accanto alla scheda, per controllare ogni risposta dopo averci
    provato.

lesson-double-range =
    Estendete le carte a un intervallo doppio. Qualche numero già presente deve spostarsi? (No: alle
    carte si aggiungono solo altri numeri.)
lesson-design-windows =
    Progettate su carta a quadretti le carte con le finestre da 0 a 7. Dove vanno i fori? (Si
    scrivono i numeri in due righe da quattro e si ritagliano quelli nell’elenco di ogni carta.)
lesson-five-suits =
    Con cinque semi, quante carte si potrebbero distinguere, e quante avrebbero una chiave? (31
    carte: cinque di controllo e 26 con la chiave.)
lesson-most-cards =
    Su quante carte, al massimo, compare uno stesso numero?
    ({ CAPITAL(WORDS($key-count, form: "feminine")) }, e il più piccolo a riuscirci è { $sum }.)
lesson-invent-keys =
    Inventate le vostre chiavi. Come devono essere perché ogni numero sia somma di chiavi diverse?
    (Ognuna può superare al massimo di uno la somma delle precedenti.)
lesson-more-answers =
    E se ogni domanda avesse { WORDS($answers) } risposte possibili? Fin dove si arriverebbe con
    quattro carte? (Fino a { $answers }<sup>4</sup> − 1 = { GROUPED($reach) }.)
