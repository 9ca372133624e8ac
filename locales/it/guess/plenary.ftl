plenary-reach = Come potremmo far arrivare il gioco a { $next }?
plenary-reach-known =
    { $new ->
       *[yes] Serve una carta nuova: { $next } va { $where }.
        [no] Non servono carte nuove: { $next } va { $where }.
    }
plenary-reach-any =
    Si scompone { $next } in chiavi, creando una carta nuova se serve, e lo si scrive su ciascuna.
plenary-reach-window =
    { $full ->
       *[yes]
            Nella griglia non c’è posto per { $next }. Deve raddoppiare, con una carta in più, e
            tutte le finestre vanno ritagliate da capo.
        [no]
            Si scrive { $next } nella sua casella sulla carta senza finestre, e lo si aggiunge
            all’elenco di ogni carta che lo mostra.
    }
plenary-reach-lie =
    { $needs ->
       *[nothing]
            Si scrive { $next } sulle carte delle sue chiavi, e sulla carta di controllo di ogni
            seme che risulta dispari.
        [card]
            Una carta con chiave { $next } non basta. Le serve una combinazione di due o più semi
            che nessun’altra carta ha, e { $next } deve andare anche sulle carte di controllo di
            quei semi.
        [suit]
            Una carta con chiave { $next } non basta, perché le combinazioni dei nostri semi sono
            tutte occupate. Le serve un seme nuovo accanto a uno vecchio, e { $next } deve andare
            sulle carte di controllo di entrambi: quindi ne serve una anche per il seme nuovo.
    }

plenary-tonight = A chi farete questo gioco stasera? Da che cosa comincerete?
    .answer = Chiedete di pensare a { noun.a } e di non dire niente!
plenary-million =
    Quante domande con risposta sì o no bastano per trovare qualsiasi numero fino a un milione?
    .answer = Venti. Ognuna dimezza ciò che resta, e 2<sup>20</sup> = { GROUPED(1048576) }.
plenary-fibonacci = Quante carte come le nostre servirebbero per trovare qualsiasi numero fino a mille?
    .answer = Quindici. Le chiavi continuano con 34, 55, 89, 144, 233, 377, 610 e 987.
plenary-shapes =
    Quante carte come le nostre servirebbero per trovare qualsiasi numero fino a un milione?
    .answer =
        { CAPITAL(WORDS($needed)) }. Ognuna ha { WORDS($base) } risposte possibili, e
        { $base }<sup>{ $needed }</sup> − 1 = { GROUPED($reach) }.
plenary-primes =
    Carte come le nostre sarebbero un buon modo per trovare qualsiasi numero fino a un milione?
    .answer =
        No. A ogni primo serve una carta tutta sua. Con chiavi che raddoppiano basterebbero venti
        carte.
plenary-two-lies = Le nostre carte scoprono una bugia. Che cosa succede se qualcuno ne dice due?
    .answer =
        Ci sono comunque semi dispari, ma indicano la carta sbagliata, o nessuna.
