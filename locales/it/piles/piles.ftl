piles-name = La carta al posto scelto
piles-lead = Una carta solo pensata arriva al posto indicato dallo spettatore.
piles-effect =
    Uno spettatore pensa a una carta fra { $cards } e dice un numero da 1 a { $cards }. Distribuisci
    le carte in mazzetti { $deals } volte, e lui indica solo un mazzetto. Poi conta fino al suo
    numero, e trova la sua carta.
piles-invite = Pensa a una carta, e scegli dove andrà a finire.
piles-rule =
    Ci sono { $cards } carte, { $piles } mazzetti e { $deals } giri. Ogni mazzetto messo sopra il
    suo fa scendere la carta: di 1 posto al primo giro, e di { $piles } volte tanto a ogni giro
    successivo.
piles-why =
    Ogni giro spartisce le carte che potrebbero essere la sua, così ne restano sempre meno, fino a
    una sola. Ogni raccolta dà una cifra, in base { $piles }, del numero di carte che le stanno
    sopra.
piles-credit = Joseph Gergonne studiò nel 1813 questa forma di un gioco molto più antico.

piles-step-ask = Fagli guardare le carte e pensarne una. Chiedi un numero da 1 a { $cards }.
piles-step-work =
    Togli 1 dal suo numero. Dividi per { $piles }, poi dividi il quoziente per { $piles }, e
    continua fino ad avere { $deals } resti. Sono le tue raccolte, in ordine.
piles-step-deal =
    Tieni le carte a faccia in giù. Distribuiscile a faccia in su, da sinistra a destra, in
    { $piles } mazzetti. Chiedi in quale c’è la sua carta.
piles-step-turn = Gira ogni mazzetto a faccia in giù, tutto insieme.
piles-step-gather =
    Impila i mazzetti a faccia in giù. La prima raccolta dice quanti ne vanno <b>sopra</b> il suo.
piles-step-repeat =
    Distribuisci e impila di nuovo per ognuna delle altre raccolte. Poi conta dall’alto fino al suo
    numero, e gira quella carta.
piles-example = Per il posto { $place }, togli 1 e ottieni { $less }. Le raccolte sono { $gathers }.
piles-figure-deal = Distribuisci a faccia in su, in quest’ordine.
piles-figure-turn = Gira ogni mazzetto come una pagina.
piles-figure-gather = Visto di lato: il numero di mazzetti sopra il suo, che è colorato.
piles-crib =
    Distribuisci a faccia in su. Gira i mazzetti a faccia in giù. A ogni giro, mettine tanti
    <b>sopra</b> il suo.
piles-place = Posto
piles-gathers = Raccolte
piles-home = Usa { $cards } carte diverse qualsiasi, o numera dei foglietti.

piles-patter-open = «Pensa a una di queste. Non toccarla e non dirmela. Ora dimmi un numero.»
piles-patter-glance =
    Guarda il promemoria mentre sceglie, o calcola le raccolte mentre distribuisci.
piles-patter-deal = «Cerca la tua carta, e resta impassibile. Indica solo il suo mazzetto.»
piles-patter-gather =
    Raccogli i mazzetti parlando, come se l’ordine non contasse. Prima del finale, consegna il
    mazzo.
piles-patter-end = «Hai scelto tu la carta e hai scelto tu il numero. Di’ la tua carta, e conta.»
piles-again =
    Regge un bis, perché un nuovo numero dà nuove raccolte. L’ordine delle carte non conta: falle
    mescolare.
piles-mishap-face-up =
    Se la carta è al posto giusto contando dal fondo invece che dall’alto, hai impilato i mazzetti a
    faccia in su.
piles-mishap-lost =
    Se non vede la sua carta, stendi ogni mazzetto senza cambiarne l’ordine, e chiedi di nuovo.
piles-mishap-misdeal =
    Se i mazzetti sono disuguali, hai distribuito male. Riuniscili come capita, e ricomincia dalla
    prima raccolta.

piles-aim-most = Quasi tutti sanno calcolare dalle raccolte dove finisce una carta.
piles-aim-some =
    Alcuni sanno mandare una carta a qualsiasi posto, e spiegarlo con la base { $piles }.
piles-perform =
    Fai scegliere una carta alla classe mentre non guardi, e chiedi un numero a un alunno. Tieni
    accanto il promemoria.
piles-hunt =
    Le coppie ritagliano un mazzo e imparano a distribuire dalle diapositive. Seguono una carta
    nota, e annotano dove finisce con ogni modo di impilare.
piles-found =
    Il posto finale della carta dipende solo dalle raccolte, e l’ultima conta più di tutte.
piles-explain =
    Mostra come a ogni giro restano meno carte possibili. Poi ricava il posto dalle raccolte.
piles-deepen =
    Procedi a ritroso dal posto, dividendo. Se la classe conosce le carte in base 3, chiedi dove ha
    già visto cifre simili.
piles-build =
    Le coppie progettano un gioco di un’altra grandezza, e lo provano con una parte delle carte.
piles-further = Chiedi perché il posto iniziale della carta non conta.
piles-mistake =
    Gli alunni dimenticano che la carta in cima è al posto 1, senza carte sopra. Inoltre impilano i
    mazzetti a faccia in su.
piles-support = Comincia con 9 carte, 3 mazzetti e 2 giri, e segna il dorso della carta scelta.
piles-challenge = Usa 12 carte. Fai 3 mazzetti e poi 4. Quanto vale ora ogni mazzetto sopra il suo?
piles-topics = Divisione con resto, potenze, valore posizionale in altre basi.
piles-plenary = Quali raccolte portano la carta proprio in fondo, e perché?
    .answer =
        Ogni volta si mettono tutti gli altri mazzetti sopra il suo. Così ogni cifra è la più grande
        possibile.
piles-reason =
    { $level ->
        [starter] Perché al mago serve più di un giro per trovare la carta?
       *[other] Spiega perché bastano { $deals } giri per trovare una carta fra { $cards }.
    }
    .answer =
        Dopo un giro le carte possibili sono { $each }. Ogni giro divide quel numero per { $piles },
        quindi dopo { $deals } giri ne resta una.

piles-slide-handling = Come si distribuisce
piles-slide-hunt = Seguite una carta
piles-slide-hunt-top =
    Scegliete insieme una carta. Distribuite { $deals } volte, mettendo sempre in cima il suo
    mazzetto. Dove finisce?
piles-slide-hunt-change =
    Ora, in un solo giro, metteteci sopra un mazzetto. Provate con ogni giro. Di quanto si sposta la
    carta?
piles-slide-narrow = Sempre meno
piles-slide-narrow-text =
    Ogni giro spartisce le carte possibili in { $piles } mazzetti. Quante ne restano ogni volta?
piles-slide-worth = Quanto vale una raccolta
piles-slide-worth-text =
    Moltiplicate i mazzetti sopra il suo per il loro valore. Sommate, poi aggiungete 1 per la carta
    stessa.
piles-row-deal = Giro
piles-row-worth = Ogni mazzetto vale
piles-row-above = Mazzetti sopra il suo
piles-slide-any = Al posto che volete
piles-slide-base = Lette al contrario, le raccolte sono le cifre di { $less } in base { $piles }.
piles-slide-sizes = Altre grandezze
piles-slide-sizes-text = Ogni giro in più moltiplica il numero di carte per il numero di mazzetti.

piles-ask-place =
    Giro dopo giro, i mazzetti che metti sopra il suo sono: { $gathers }. A che posto finisce la
    carta?
piles-ask-gathers =
    La carta deve finire al posto { $place }. Quanti mazzetti vanno sopra il suo a ogni giro?
piles-ask-narrow =
    Distribuisci { $count } carte in { $across } mazzetti uguali, e lo spettatore ne indica uno.
    Quante carte potrebbero essere la sua?
piles-ask-base = Scrivi { $number } in base { $piles }.
piles-ask-size = Quante carte puoi usare con { $across } mazzetti e { $times } giri?
piles-ask-deals =
    Con { $across } mazzetti, quanti giri servono per trovare una carta fra { $count }?

piles-play-think = Pensa a una carta. Poi scegli il suo posto.
piles-play-point = Giro { $number }: in quale mazzetto è la tua carta?
piles-play-pile = Mazzetto { $number }
piles-play-found = Ecco la carta al posto { $number }: { $other }.
piles-play-gather =
    Lo spettatore vuole il posto { $number } e indica il mazzetto segnato. Quanti mazzetti ci vanno
    sopra?
piles-play-deal = Giro { $number } di { $other }
piles-play-right = Complimenti: la sua carta è al posto { $number }.
piles-play-wrong = La sua carta è al posto { $number }. Le raccolte giuste: { $other }.

piles-too-many =
    { $piles } mazzetti e { $deals } giri richiedono { $cards } carte, e il massimo è { $most }
piles-wrong-length = un elenco di lunghezza { $count } non si può distribuire in questo modo
piles-lengths = vanno bene queste lunghezze: { $lengths }
