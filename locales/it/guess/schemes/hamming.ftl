hamming-name = le carte che scoprono le bugie

hamming-key-cards =
    Qui ci sono due tipi di carte. Quelle con due o più semi sono le <b>carte chiave</b>, e fanno il
    solito gioco binario. Le loro chiavi raddoppiano a partire da 1; ogni numero è somma di chiavi
    in un solo modo, ed è stampato sulle carte di quella somma. Quindi { $secret } è { $where }.
hamming-check-cards =
    Le { cards } con un solo seme sono le <b>carte di controllo</b>. Servono a far risultare pari
    ogni seme. Conta un seme sulle carte chiave che contengono un numero. Se il totale è dispari, il
    numero va anche sulla carta di controllo di quel seme, e il totale diventa pari:
hamming-suit = Seme
hamming-on-key-cards = Sulle carte chiave di { $secret }
hamming-on-check-card = { $secret } è sulla carta di controllo?
hamming-gives-away = Le bugie hanno le gambe corte
hamming-odd-suits =
    Se il tuo amico è sincero, nel mazzetto del <i>sì</i> ogni seme è pari. Una bugia mette in quel
    mazzetto una carta in più o una in meno. In entrambi i casi i semi di quella carta diventano
    dispari, e gli altri restano pari. Non ci sono due carte con gli stessi semi, quindi i semi
    dispari indicano la carta.
hamming-code =
    Questo è un <b>codice a correzione d’errore</b>. Due segreti qualsiasi differiscono su almeno
    tre carte, così dopo una bugia le risposte restano più vicine al segreto vero che a ogni altro.
    Le memorie dei computer e le sonde spaziali usano codici simili per riparare i messaggi che
    arrivano danneggiati.

hamming-by-hand-take = Prendi { cards } e disegnaci i semi come mostra la tabella.
hamming-by-hand-keys =
    { $key-count ->
        [one] Dai alla carta con due semi la chiave { $keys }.
       *[other] Dai alle carte con due semi le chiavi { $keys }, in ordine.
    }
hamming-by-hand-write =
    Forma ogni numero fino a { $max } sommando le chiavi, e scrivilo sulla carta di ogni chiave che
    hai usato.
hamming-by-hand-check =
    Per ogni numero, conta i semi sulle sue carte. Aggiungilo alla carta di controllo di ogni seme
    dispari. Dovresti ottenere:
hamming-try-one-suit =
    Nel mazzetto del <i>sì</i>, ♠ è dispari e tutti gli altri semi sono pari. Che cosa è successo?
    La tua somma cambia?
    .answer =
        Ha mentito sulla carta di controllo segnata con ♠. Non ha chiave, quindi la somma resta
        uguale.
hamming-try-two-lies = Che cosa succede se il tuo amico mente due volte?
    .answer =
        Ci sono comunque semi dispari, ma indicano la carta sbagliata, o nessuna. Non puoi fidarti
        del risultato.
hamming-try-how-many = Quante carte si possono distinguere con tre semi? E con quattro?
    .answer =
        Ogni seme c’è o non c’è, e a una carta ne serve almeno uno. Quindi 2<sup>3</sup> − 1 = 7 e
        2<sup>4</sup> − 1 = 15.
hamming-slip-check =
    <b>Hai sommato una carta di controllo.</b> Una carta con un solo seme non ha chiave, qualunque
    cosa abbia nell’angolo.
hamming-slip-two =
    <b>Ha mentito e si è anche sbagliato.</b> Fanno due risposte errate, e le carte possono
    correggerne una sola.
hamming-credit =
    Richard Hamming inventò questo codice ai Bell Laboratories, stufo di un computer che notava i
    propri errori ma non sapeva correggerli. Lo pubblicò nel 1950. Indovinare un numero interrogando
    chi può mentire è noto come gioco di Rényi–Ulam, da Alfréd Rényi e Stanisław Ulam.

hamming-fingers =
    Non serve contare alla fine. Assegna un dito a ogni seme e parti con le dita tutte distese. A
    ogni sì, piega o distendi il dito di ciascun seme di quella carta. Finite le carte, le dita
    piegate sono i semi della bugia.
hamming-climax = Ricavane due finali. Prima estrai la carta colpevole:
    .said = «Hai una faccia sincera. Ma la voce ti è salita, appena appena, su <b>questa</b>.»
hamming-name-it =
    Poi rivela { noun.the }. Se nessun dito è piegato, di’: <i>«Non ce l’hai fatta a mentire,
    vero?»</i>

hamming-pattern =
    Con risposte sincere, ogni seme compare un numero pari di volte sulle carte del <i>sì</i>. Una
    bugia rende dispari proprio i semi di quella carta. Le carte con due o più semi hanno chiavi che
    raddoppiano, e la loro somma è il segreto.
hamming-mistake-check =
    <b>Sommare il primo numero di una carta di controllo.</b> Una carta con un solo seme non ha
    chiave.
hamming-mistake-zero = <b>«Zero è dispari.»</b> Un seme che non compare affatto è pari.
hamming-mistake-pile =
    <b>«La bugia è per forza nel mazzetto del <i>sì</i>.»</b> Altrettanto spesso è un falso no.
hamming-topics =
    Pari e dispari; sistema binario; controlli di parità e correzione degli errori in informatica
hamming-reason =
    { $level ->
        [starter]
            Scegli un numero e trova tutte le sue carte. Conta ogni seme su quelle carte. Che cosa
            noti?
       *[core] Spiega perché due carte non possono avere gli stessi semi.
        [extension]
            Spiega perché, per correggere una bugia, due segreti qualsiasi devono differire su
            almeno tre carte.
    }
    .answer =
        { $level ->
            [starter] Ogni seme compare un numero pari di volte (o non compare).
           *[core]
                Una bugia sull’una o sull’altra renderebbe dispari gli stessi semi, e non sapremmo
                di quale carta si tratta.
            [extension]
                Se differissero su due carte o meno, una stessa serie di risposte disterebbe al più
                una bugia da entrambi, e non potremmo scegliere.
        }
