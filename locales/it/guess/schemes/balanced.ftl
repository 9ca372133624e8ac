balanced-name = le carte della bilancia
balanced-sign =
    { $digit ->
        [1] somma la chiave
       *[2] sottraila
    }
balanced-balance =
    Un pacco che pesa { $secret } su una bilancia a due piatti, equilibrato dai pesi: { $sum }.

balanced-weights =
    Immagina che le chiavi { $keys } siano i pesi di una bilancia, e il segreto un pacco sul piatto
    sinistro. Un peso a destra conta <i>in più</i>. Un peso accanto al pacco conta <i>in meno</i>,
    come un <b>numero negativo</b>. Ecco { $secret }:
balanced-shapes =
    C’è una carta per ogni peso, e la forma di un numero dice su quale piatto va quel peso. Se il
    peso non serve, il numero non è sulla carta. Quindi { $secret } è { $where }.
balanced-tripling =
    I pesi 1 e 3 equilibrano tutto fino a 4. Il successivo può arrivare a 9, perché togliendo 4 si
    torna a 5. Così ogni chiave può essere il triplo della precedente. Questo modo di scrivere i
    numeri si chiama <b>ternario bilanciato</b>.
balanced-last-key = Questo mazzo si ferma prima, quindi come ultima chiave basta { $key }.
balanced-by-hand =
    Prendi { cards } e scrivi una chiave in alto a sinistra su ciascuna: { $keys }. Forma con le
    chiavi ogni numero fino a { $max }. Scrivilo sulla carta di ogni chiave usata: in una forma se
    la sommi, in un’altra se la sottrai. Dovresti ottenere:
balanced-slip = <b>Hai sommato invece di sottrarre.</b> Allora sbagli del doppio di quella chiave.
balanced-credit =
    Queste chiavi risolvono il problema dei quattro pesi che pesano tutto da 1 a 40. Fibonacci lo
    propose nel 1202, ma porta il nome di Claude-Gaspard Bachet, che lo pubblicò nel Seicento.

balanced-flourish =
    Chi conosce le vecchie carte sommerà le tue chiavi e sbaglierà. Lascialo provare, poi dai la
    risposta giusta.
balanced-script-mend-sum =
    Se hai già dato la risposta sbagliata, chiedi quella giusta. Cercala su una carta alla volta, e
    fermati a quella su cui ha sbagliato.

balanced-method-digits =
    Parti dalla chiave più grande. Per ogni carta che contiene { noun.secret }, prendi la chiave:
    { $counts }.
balanced-method-digit =
    { $digit ->
        [1] sommala per { hue.a }
       *[2] sottraila per { hue.a }
    }
balanced-young-add =
    Parti dalla chiave più grande. Somma o sottrai ogni chiave, come dice la forma. Hai scoperto il
    segreto!
balanced-young-why-keys =
    Ogni numero si ottiene sommando alcune chiavi e sottraendone altre. Le sue forme ti dicono
    quali.
balanced-home-why-add =
    Le chiavi sono come i pesi di una bilancia. Ogni numero si ottiene sommandone alcune e
    sottraendone altre, e le sue forme ti dicono quali.

balanced-slide-weights = Le chiavi sono i pesi di una bilancia
balanced-slide-pans = Un peso accanto al pacco si sottrae.
balanced-slide-add-keys = Ecco le carte del sì. Sommate o sottraete ogni chiave.
balanced-slide-biggest-key =
    Partite dalla chiave più grande. Usatela solo se le più piccole, insieme, non bastano. Se andate
    oltre, rimane un numero negativo: sottraete una chiave.
balanced-table-take-away = Usa
balanced-slide-notation =
    { $kind ->
        [keys] Dai numeri alle chiavi, e viceversa
       *[other] Scrivere i numeri con i segni
    }
balanced-slide-written =
    { $kind ->
        [keys] Le chiavi
       *[other] I segni
    }
balanced-slide-to-base = Fate una colonna per ogni chiave.
balanced-slide-from-columns = Mettete ogni segno sotto la sua chiave, dalla più grande, e calcolate.
balanced-slide-build-split = Formate ogni numero da 1 a { $last } sommando e sottraendo chiavi.
balanced-slide-build-write-shapes =
    Scrivetelo sulla carta di ogni chiave, nella forma del più o del meno.

balanced-pattern =
    Una forma indica che la chiave della carta si somma, l’altra che si sottrae. Il risultato è il
    segreto. Le chiavi crescono più in fretta che raddoppiando, perché le piccole possono tornare
    indietro.
balanced-lesson-aim-most =
    { $level ->
        [starter] Quasi tutti sanno formare un numero sommando alcune chiavi e sottraendone altre.
       *[core]
            Quasi tutti sanno sommare e sottrarre passando per lo zero, per formare ogni numero con
            le chiavi.
        [extension] Quasi tutti sanno scrivere numeri positivi e negativi in ternario bilanciato.
    }
balanced-lesson-biggest-key =
    «Voglio pesare { $secret }. Bastano i pesi più piccoli, o mi serve questo? Ho superato il
    numero? Di quanto?»
balanced-lesson-apparatus =
    Usa una vera bilancia con torri di cubetti, o fai ogni salto su una linea dei numeri che scende
    sotto lo zero.
balanced-lesson-double-range =
    Quali numeri sotto lo zero si formano con le chiavi? (L’opposto di ogni numero delle carte:
    basta cambiare tutti i segni.)
balanced-lesson-invent-keys =
    Altri quattro pesi farebbero meglio di 1, 3, 9 e 27? (No. Ognuno ha tre posti, quindi i modi
    sono 81: 40 positivi, 40 negativi e lo zero.)
balanced-mistake =
    <b>«Non si può usare una chiave più grande del numero.»</b> Si può, e poi si torna indietro: 2 è
    3 − 1.
balanced-second-mistake =
    <b>«−4 è più di −1.»</b> Mostrali sulla linea dei numeri. −4 vuol dire che siamo andati oltre di
    4.
balanced-topics =
    Numeri negativi; addizioni e sottrazioni attraverso lo zero; potenze di 3; equilibrio
balanced-plenary-reach = Come potremmo far arrivare il gioco più in là?
balanced-plenary-reach-any =
    Oltre la somma delle chiavi ne serve una nuova, che può valere il doppio di quella somma più
    uno.
balanced-plenary-million = Quanti pesi servirebbero per pesare tutto fino a mille?
    .answer = Sette: 1, 3, 9, 27, 81, 243 e 729. Insieme fanno { GROUPED(1093) }.

balanced-worksheet-rule-add =
    La forma di un numero dice se sommare o sottrarre la chiave della carta.
balanced-worksheet-rule-biggest = Usa una chiave solo se le più piccole, insieme, non bastano.
balanced-worksheet-to-base =
    Scrivi <b>{ $secret }</b> con un segno per chiave, dalla più grande: + se la sommi, − se la
    sottrai, 0 se non la usi.
balanced-worksheet-to-ordinary = Quale numero ha i segni <b>{ $written }</b>?
balanced-puzzle-weights =
    Sul piatto sinistro c’è un pacco di <b>{ $secret }</b> g. Hai pesi da { $keys } g. Dove li metti
    per equilibrarlo?
    .answer =
        <b>{ $terms }</b>{"\u2003"}A destra: { $added }. { $count ->
            [0] Nessuno accanto al pacco.
           *[other] Accanto al pacco: { $taken }.
        }
balanced-puzzle-negative =
    Forma <b>−{ $secret }</b> con le chiavi, usando ognuna al massimo una volta.
    .answer = <b>{ $opposite }</b>{"\u2003"}Cambia tutti i segni in { $terms }.
balanced-puzzle-heaviest =
    Hai <b>{ $count }</b> pesi: 1, 3, 9 e così via, ognuno il triplo del precedente. Qual è il pacco
    più pesante che equilibrano?
    .answer = <b>{ $reach }</b>{"\u2003"}Sommali tutti.
balanced-reason =
    { $level ->
        [starter] La chiave 2 non c’è. Come fanno le carte a formare 2?
       *[core] Le chiavi 1 e 3 arrivano a 4. Spiega perché la successiva può essere 9, ma non 10.
        [extension]
            Spiega perché <i>n</i> pesi non possono equilibrare più di (3<sup><i>n</i></sup> − 1) :
            2 pacchi diversi.
    }
    .answer =
        { $level ->
            [starter] Si somma 3 e si sottrae 1.
           *[core]
                Ora bisogna formare 5, e si può togliere al massimo 4. 9 − 4 fa 5, ma 10 − 4 fa 6.
            [extension]
                Ognuno ha tre posti, quindi i modi sono 3<sup><i>n</i></sup>. Uno dà zero, e gli
                altri vanno a coppie, uno positivo e uno negativo.
        }
