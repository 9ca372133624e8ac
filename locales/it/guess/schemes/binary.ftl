binary-name = le carte binarie

binary-keys =
    { $cards ->
        [1] Qui l’unica chiave è 1. In un mazzo più grande le altre si otterrebbero raddoppiando.
       *[other] Guarda le chiavi: { $keys }. Ognuna è il doppio della precedente.
    }
binary-powers =
    Numeri come questi sono le <b>potenze di due</b>, e hanno un talento speciale. Ogni numero
    naturale si ottiene sommandone alcune, senza ripeterne nessuna, <i>in un solo modo</i>.
binary-ingredients =
    Un numero è stampato su una carta quando gli serve la chiave di quella carta. Così le risposte
    del tuo amico ti danno gli ingredienti del suo numero, e tu devi solo metterli insieme.
binary-to-binary = Dalla base dieci al binario
binary-take-away =
    Per trovare gli ingredienti di { $secret }, togli ogni volta la chiave più grande che ci sta:
binary-no-choice =
    Non hai mai scelta. Tutte le chiavi più piccole di una chiave, sommate, danno un’unità in meno
    di quella: se salti una chiave che ci sta, le altre non bastano a sostituirla.
binary-write =
    Ora scrivi 1 per ogni chiave usata e 0 per ogni chiave non usata, partendo dalla più grande.
    Questo è { $secret } in <b>binario</b>, o base 2. Funziona come i soliti numeri, ma ogni
    posizione vale il doppio di quella alla sua destra, non dieci volte tanto:
binary-add-places =
    Somma i valori delle posizioni in cui c’è un 1. Il piccolo 2 indica che il numero è scritto in
    binario:
binary-spelt-out =
    È la somma che fai nel gioco. Ogni sì è un 1 e ogni no è uno 0: senza saperlo, il tuo amico ti
    ha dettato il suo segreto in binario. I computer memorizzano così i numeri interi.

binary-by-hand =
    Forma ogni numero fino a { $max } sommando le chiavi, senza usarne nessuna due volte.
binary-try-odd = Guarda la carta con chiave 1. Che cosa hanno in comune i suoi numeri, e perché?
    .answer =
        Sono tutti dispari. Le potenze di due più grandi sono pari, quindi un numero dispari non si
        può formare senza l’1.
binary-try-fewer =
    Può esistere un gioco che trovi un numero da 1 a { $reach } usando soltanto { cards } e le
    risposte sì e no?
    .answer =
        No. Ogni carta raddoppia i modi di rispondere, quindi i modi sono solo
        2<sup>{ $cards }</sup> = { $ways }. Alcuni numeri avrebbero le stesse risposte.
binary-slip =
    <b>Hai sommato un no.</b> Metti le carte del <i>sì</i> in un mazzetto a parte. Se sbagli
    esattamente di una chiave, la colpevole è quella carta.
binary-credit =
    Gottfried Leibniz pubblicò un saggio sull’aritmetica binaria nel 1703. Con questo gioco c’è
    ancora chi si guadagna da vivere: Giuseppe Polone lo esegue per le strade di Napoli, con carte
    che arrivano a 60.

binary-flourish =
    Molti hanno già trovato queste carte in una scatola di giochi di prestigio, e aspettano che tu
    guardi un angolo. Non farti mai vedere mentre lo fai.
    { $subject ->
        [day] Consegna le { WORDS($cards) } carte dei giorni, senza quelle dei mesi,
       *[other] Consegna tutte le carte,
    }
    fatti restituire quelle <i>senza</i> { noun.their } e sottrai le loro chiavi da { $total }.
    Sembrerà che lavori con le carte che non ti dicono nulla.

binary-pattern =
    Le chiavi raddoppiano da una carta all’altra, e la somma delle chiavi delle carte del <i>sì</i>
    è il segreto. Su ogni carta i numeri si susseguono a gruppi lunghi quanto la chiave, separati da
    salti altrettanto lunghi.
binary-mistake-twos =
    <b>«Le chiavi vanno di due in due.»</b> Dopo il 4 gli alunni si aspettano il 6. Chiedi di
    formare 6 con le chiavi che hanno già, poi di trovare il primo numero che non riescono a
    formare.
binary-mistake-twice =
    <b>«Posso usare una chiave due volte.»</b> Ogni carta riceve una sola risposta. Due chiavi
    uguali si possono cambiare con la successiva.
binary-mistake-ten =
    <b>Leggere «dieci» il 10 binario.</b> Di’ «uno, zero» e scrivi sopra le cifre il valore delle
    posizioni.
binary-topics =
    Valore posizionale, potenze di due e numeri binari; rappresentazione dei dati nel computer
binary-reason =
    { $level ->
        [starter] Guarda le chiavi. Come si passa da una chiave alla successiva?
       *[core] Tutti i numeri sulla carta con chiave 1 sono dispari. Spiega perché.
        [extension] Dimostra che due scelte diverse di chiavi non possono mai avere la stessa somma.
    }
    .answer =
        { $level ->
            [starter] Si raddoppia.
           *[core]
                Tutte le altre chiavi sono pari, quindi la loro somma è pari. Un numero è dispari
                proprio quando usa l’1.
            [extension]
                Prendi la chiave più grande che è in una scelta ma non nell’altra. Tutte le chiavi
                minori insieme danno un’unità in meno, quindi l’altra scelta non può recuperare.
        }
