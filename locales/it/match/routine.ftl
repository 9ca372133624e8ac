routine-crib = Promemoria
routine-crib-stack = Ordine: { $cards }; poi si ripete. Si può tagliare.
routine-crib-stack-mates = Ordine: { $cards }; poi { $mates }. Si può tagliare.
routine-crib-split = Sfilane { WORDS($pairs) }, senza invertirle. Gira le altre a faccia in su.
routine-crib-spell = A ogni lettera, metti in fondo la prima carta di un mazzetto.
routine-crib-after-word = Dopo ogni parola, metti da parte le due carte in cima.
routine-crib-after-line = Dopo ogni riga, metti da parte le due carte in cima.

routine-title = Copione: { $title }
routine-lead = Una routine con { WORDS($pairs) } coppie di carte.

routine-effect = L’effetto
routine-what-they-see =
    Uno spettatore taglia il mazzo e rimescola due mazzetti, facendo lui ogni scelta. Le carte
    vengono messe da parte a due a due, finché ne restano solo due. Sono gemelle, come quelle di
    ogni altra coppia.

routine-method = Il metodo
routine-how =
    Non serve alcuna manipolazione. I due mazzetti sono in ordine inverso, e la frase ha il numero
    giusto di lettere per portare in cima due gemelle, qualunque mazzetto si scelga. Non cambiare
    nemmeno una lettera:

routine-set-up = Preparazione
routine-top-half = Metti in ordine le carte a faccia in giù. Dall’alto: { $cards }.
routine-same-again = Sotto metti le gemelle, nello stesso ordine.
routine-bottom-half = Sotto metti le gemelle, nello stesso ordine: { $cards }.
routine-write-it-out =
    Metti la carta con la frase in piedi, bene in vista, così nessuno salta una doppia.

routine-handling = Esecuzione e presentazione
routine-show = Stendi le carte a faccia in su, troppo in fretta perché si possa studiarne l’ordine.
    .said = «Ogni carta qui ha una gemella, ma si sono perse di vista. Sarai tu a riunirle.»
routine-cut =
    Pareggia le carte e posale a faccia in giù. Lascia che tagli quanto vuole, ma senza mescolare.
    .said = «Taglia dove vuoi. Anche un’altra volta, se non ti fidi.»
routine-split =
    Fai scorrere nell’altra mano le prime { WORDS($pairs) } carte, ognuna sotto la precedente, così
    l’ordine non cambia. Posale a faccia in giù, e accanto posa le altre a faccia in su.
    .said =
        «Un mazzetto è sveglio e l’altro dorme. Diremo delle parole magiche, lettera per lettera, e
        a ogni lettera tu scegli un mazzetto. Io sposto la sua prima carta da sopra a sotto.»
routine-spell-words =
    Scandisci ad alta voce e sposta una carta per ogni lettera. Alla fine di ogni parola, metti da
    parte insieme le due carte in cima, senza mostrare quella coperta. Ogni tanto fermati prima
    dell’ultima lettera:
routine-spell-lines =
    Scandisci ad alta voce e sposta una carta per ogni lettera. Alla fine di ogni riga, metti da
    parte insieme le due carte in cima, senza mostrare quella coperta. Ogni tanto fermati prima
    dell’ultima lettera:
routine-offer = «Questa è quella decisiva. Confermi? Puoi ancora cambiare idea.»
routine-last-two = Quando resta una carta per mazzetto, aspetta. Poi fagli girare quella coperta.
    .said = «Bastava una scelta diversa, e qui ci sarebbero altre due carte. Guarda.»
routine-the-rest =
    Lascia partire l’applauso, come se fosse finita. Poi gira le altre, una alla volta.
    .said = «Potrebbe essere fortuna. Ma quelle che hai scartato?»

routine-again = Il bis
routine-reset =
    Mentre raccogli le coppie, posa una carta di ciascuna a sinistra e la gemella a destra. Metti un
    mazzetto sull’altro, e puoi passare al tavolo successivo. Non ripeterlo per le stesse persone:
    si metterebbero a contare.

routine-wrong = Se qualcosa va storto
routine-miscount =
    L’unico pericolo è una lettera saltata o ripetuta, quindi tocca ogni lettera mentre la dici. Se
    perdi il segno, non tirare a indovinare. Stendi i mazzetti, riunisci le coppie come per mostrare
    quanto erano mescolate, e ricomincia.
    .said = «Ti stanno facendo i dispetti. Calmiamole un po’ e ricominciamo da capo.»

routine-watch-for =
    Metti da parte le ultime due carte come le altre. Ogni coppia ha una carta a faccia in su, e una
    di queste è
    { $alike ->
        [yes] <b><bdi>{ $first }</bdi></b>.
       *[no] <b><bdi>{ $first }</bdi></b> o <b><bdi>{ $second }</bdi></b>.
    } Fai scivolare quella coppia al centro, come se ti avesse colpito.
routine-others-first = Gira la carta coperta di ognuna delle altre coppie, sempre più in fretta.
    .said = «Hai fatto tu ogni scelta. E queste si sono ritrovate. Anche queste. E queste.»
routine-theirs-last =
    Fermati alla coppia al centro. Aspetta, e fagli girare la carta coperta. Finisci sempre con
    { $alike ->
        [yes] <b><bdi>{ $first }</bdi></b>.
       *[no] <b><bdi>{ $first }</bdi></b> e <b><bdi>{ $second }</bdi></b>.
    }
    .said = «Ma oggi c’è una sola coppia che conta.»
