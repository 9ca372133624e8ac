worksheet-box = un riquadro per una chiave e i suoi numeri
worksheet-boxes = Un riquadro sotto ciascuna delle chiavi { $keys }.
worksheet-gap = spazio

worksheet-range = Le nostre carte vanno da 1 a { $max }.
worksheet-even-suits = Con risposte sincere, ogni seme è su un numero pari di carte del <i>sì</i>.
worksheet-keys =
    { $cards ->
        [one] La chiave è <b>{ $keys }</b>.
       *[other] Le chiavi sono <b>{ $keys }</b>.
    }
worksheet-prime-keys = Le chiavi sono i numeri primi e le loro potenze: <b>{ $keys }</b>.
worksheet-rule-shapes = La forma dice quante volte contare la chiave di una carta. Poi si somma.
worksheet-rule-add =
    { $level ->
        [starter] Per trovare il segreto, somma le chiavi delle carte del <i>sì</i>.
       *[other] Un numero è la somma delle chiavi delle carte su cui compare.
    }
worksheet-rule-biggest =
    Per trovare le carte di un numero, parti sempre dalla chiave più grande che ci sta.
worksheet-rule-multiply =
    { $level ->
        [starter] Per trovare il segreto, moltiplica le chiavi delle carte del <i>sì</i>.
       *[other]
            Un numero è il prodotto delle chiavi delle carte su cui compare, con una sola chiave per
            ogni primo.
    }
worksheet-no-key = nessuna

worksheet-magician =
    { $level ->
        [starter] Fai tu il mago! { CAPITAL(noun.my) } è { $where }, e su nessun’altra.
       *[other] { CAPITAL(noun.the) } del tuo amico è { $where }, e su nessun’altra.
    }
worksheet-magician-shapes =
    { $level ->
        [starter] Fai tu il mago! { CAPITAL(noun.my) } è { $where }, e su nessun’altra carta.
       *[other] { CAPITAL(noun.the) } del tuo amico è { $where }, e su nessun’altra carta.
    }
worksheet-magician-suits =
    { $level ->
        [starter]
            Fai tu il mago! { CAPITAL(noun.my) } è { $where }, e su nessun’altra carta che abbia una
            chiave.
       *[other]
            { CAPITAL(noun.the) } del tuo amico è { $where }, e su nessun’altra carta che abbia una
            chiave.
    }
worksheet-what-is-it = Qual è?

worksheet-liar =
    Il tuo amico mente una volta. Dice sì alle carte segnate con { $marked }, e no alle altre.
worksheet-which-lie = Su quale carta ha mentito?
worksheet-which-secret = Qual è { noun.their }?
worksheet-liar-working = Quei semi sono dispari. Poi { $sum }
worksheet-check-cards =
    { $level ->
        [starter]
            Guarda le carte con un solo seme. Cerchia il seme di quelle su cui c’è
            { entry.the-bold }:
       *[other]
            Le carte con un solo seme sono di controllo. Cerchia il seme di quelle che devono
            contenere { entry.the-bold }:
    }
worksheet-odd-suits =
    Un bugiardo dice sì alle carte segnate con { $marked }. Cerchia ogni seme che compare un numero
    dispari di volte:
worksheet-check-cards-working = I semi dispari sulle carte chiave di { $sum }
worksheet-odd-suits-working = Si contano { $counts }.

worksheet-draw-shapes =
    Disegna la forma che ha { entry.the-bold } su ogni carta, o un trattino se non c’è:
worksheet-has-shape = { $key }: { hue }
worksheet-has-dash = { $key }: trattino
worksheet-ring-keys =
    { $level ->
        [starter] Cerchia le chiavi delle carte su cui c’è { entry.the-bold }:
       *[other] Cerchia le chiavi delle carte che contengono { entry.the-bold }:
    }
worksheet-write-keys = Scrivi le chiavi delle carte che contengono { entry.the-bold }.

worksheet-to-code =
    Il codice di un numero ha una cifra per carta, a partire dalla chiave più grande: 1 se il numero
    è sulla carta, 0 se non c’è. Scrivi il codice di <b>{ $secret }</b>.
worksheet-to-primes = Scomponi <b>{ $secret }</b> in fattori primi, usando le potenze dove puoi.
worksheet-to-binary = Scrivi <b>{ $secret }</b> in binario.
worksheet-to-base = Scrivi <b>{ $secret }</b> in base { $base }.
worksheet-to-large-base =
    Scrivi <b>{ $secret }</b> in base { $base }, usando le lettere per le cifre oltre il 9 (A vale
    10).
worksheet-from-code = Quale numero ha il codice <b>{ $written }</b>?
worksheet-to-ordinary = Scrivi <b>{ $written }</b> come un solo numero, in base dieci.

worksheet-gaps =
    { $level ->
        [starter]
            Alcuni numeri si sono cancellati! Completa questa parte della carta con
            chiave{"\u00A0"}{ $key }:
       *[other] Completa questa sequenza di numeri presa dalla carta con chiave{"\u00A0"}{ $key }:
    }
worksheet-gaps-in-shapes =
    { $level ->
        [starter]
            Completa. Questi numeri sono { hue.in-plural } sulla carta con chiave{"\u00A0"}{ $key }:
       *[other]
            Completa la sequenza dei numeri che stanno { hue.in-plural } sulla carta con
            chiave{"\u00A0"}{ $key }:
    }
worksheet-misprint =
    { $level ->
        [starter]
            Cerchia l’unico numero che non dovrebbe stare sulla carta con chiave{"\u00A0"}{ $key }:
       *[other]
            Cerchia l’intruso in questa sequenza di numeri presa dalla carta con
            chiave{"\u00A0"}{ $key }:
    }
worksheet-misprint-in-shapes =
    { $level ->
        [starter] Cerchia il numero che non è in { hue.a } sulla carta con chiave{"\u00A0"}{ $key }:
       *[other]
            Cerchia l’intruso fra i numeri che stanno { hue.in-plural } sulla carta con
            chiave{"\u00A0"}{ $key }:
    }
worksheet-belongs = Va { $where }.

worksheet-build =
    { $level ->
        [starter]
            Costruisci le tue carte. Metti ogni numero da { $from } a { $to } in tutti i suoi
            riquadri.
       *[other]
            Costruisci le carte: scrivi ogni numero da { $from } a { $to } in tutti i riquadri in
            cui va.
    }
worksheet-build-in-shapes =
    Costruisci le carte: scrivi ogni numero da { $from } a { $to } in tutti i riquadri in cui va,
    dentro la forma giusta.
worksheet-head-the-boxes = Dai una chiave a ogni riquadro quando ti serve.
worksheet-spare-boxes = Possono avanzare dei riquadri.
worksheet-box-heading = Chiave { $key }
worksheet-box-answer = Chiave{"\u00A0"}{ $key }:{"\u00A0"}<b>{ $numbers }</b>
worksheet-shape-box-answer = Chiave{"\u00A0"}{ $key }, { hue }:{"\u00A0"}<b>{ $numbers }</b>

worksheet-how-many =
    Quante carte servirebbero a un mazzo come il nostro per arrivare a <b>{ $reach }</b>?
worksheet-how-many-binary =
    Un altro mazzo, semplice, ha solo chiavi che raddoppiano: 1, 2, 4, 8 e così via. Quante carte
    gli servirebbero per arrivare a <b>{ $reach }</b>?
worksheet-no-empty-cards = Non contare le carte vuote.
worksheet-how-many-working = Le chiavi sono { $keys }.
worksheet-best-base =
    Le carte con risposta sì o no si possono fare in ogni base. In base dieci le chiavi andrebbero
    da 1 a 9, poi 10, 20, 30 e così via. Quante chiavi servono in ciascuna base qui sotto per
    arrivare a <b>{ $reach }</b>? Qual è la base migliore, quella che ne richiede meno?
worksheet-base-label = Base { $base }:
worksheet-best-label = Migliore:
worksheet-best-base-answer = <b>{ $counts }, base 2</b>
worksheet-best-base-working = Chiavi in ogni posizione: { $sums }.
