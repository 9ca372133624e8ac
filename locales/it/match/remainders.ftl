remainders-rule =
    { $level ->
        [starter]
            Una parola <b>funziona</b> se ha una lettera in meno delle carte di un mazzetto. Puoi
            anche aggiungere tante lettere quante sono le carte. Con mazzetti da sette: 6, 13 o 20
            lettere.
       *[other]
            Una parola <b>funziona</b> se il numero delle sue lettere, più uno, è un multiplo del
            numero di carte di un mazzetto.
    }
remainders-piles-shrink =
    Con cinque coppie, i mazzetti partono da cinque carte ciascuno e ne perdono una dopo ogni
    parola.

remainders-moves =
    { $moves ->
        [one]
            In cima a questo mazzetto c’è la A. Sposti la prima carta da sopra a sotto
            <b>{ $moves }</b> volta. Quale carta è in cima adesso?
       *[other]
            In cima a questo mazzetto c’è la A. Sposti la prima carta da sopra a sotto
            <b>{ $moves }</b> volte. Quale carta è in cima adesso?
    }
remainders-count = Quante lettere ha <b>{ $word }</b>?
remainders-divide =
    { $level ->
        [starter] Mettile in gruppi da <b>{ $pile }</b>. Quante ne avanzano?
       *[other] Qual è il resto se dividi quel numero per <b>{ $pile }</b>?
    }
remainders-counts =
    Scrivi i tre più piccoli numeri di lettere che funzionano con mazzetti da <b>{ $pile }</b>.
remainders-counts-above =
    Scrivi i primi tre numeri di lettere maggiori di <b>{ $above }</b> che funzionano con mazzetti
    da <b>{ $pile }</b>.
remainders-which-words = Cerchia le parole che funzionano con mazzetti da <b>{ $pile }</b>:
remainders-which-piles =
    Una riga ha <b>{ $letters }</b> lettere. Con mazzetti di quante carte funziona? Elenca tutti i
    casi, da due in su.
remainders-both =
    Qual è il più piccolo numero di lettere che funziona sia con mazzetti da <b>{ $first }</b> sia
    con mazzetti da <b>{ $second }</b>?
remainders-shortest =
    Quante lettere deve avere, come minimo, un’intera frase per <b>{ $pairs }</b> coppie?
remainders-missing =
    Questa frase è per <b>{ $pairs }</b> coppie. Completala con una parola qualsiasi che funzioni:
remainders-write =
    Scrivi una frase tutta tua per { WORDS($pairs) } coppie. Servono { WORDS($words) } parole. Sotto
    ciascuna scrivi il numero di lettere.
remainders-reason =
    { $level ->
        [starter] In ogni mazzetto ci sono due carte. Che cosa noti nei numeri che funzionano?
       *[core]
            Una parola funziona con mazzetti da sei. Spiega perché funziona ancora con sei lettere
            in più.
        [extension]
            Spiega perché non importa come si ripartiscono le lettere di una parola fra i due
            mazzetti.
    }
    .answer =
        { $level ->
            [starter] Sono i numeri dispari.
           *[core]
                Ogni mossa riduce di uno la distanza dalla gemella, lungo un anello di sei. Altre
                sei mosse fanno un giro completo e finiscono nello stesso punto.
            [extension]
                I mazzetti sono speculari, quindi una mossa nell’uno o nell’altro avvicina di un
                posto alla cima la gemella della prima carta coperta. Conta solo il totale delle
                mosse.
        }

remainders-division = { $count } : { $pile } fa { $whole } con il resto di { $left }.
remainders-one-less = Ognuno precede un multiplo di { $pile }.
remainders-factors = Sono i divisori di { $next }.
remainders-common-multiple = È il numero che precede { $next }, il loro minimo comune multiplo.
remainders-missing-answer =
    Qualsiasi parola di questa lunghezza, perché a quel punto i mazzetti hanno { $pile } carte. La
    nostra era { $word }.
remainders-write-answer =
    Per esempio: «{ $phrase }» Le parole possono avere, nell’ordine, questi numeri di lettere:
