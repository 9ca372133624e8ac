matchplan-lead =
    { $level ->
        [starter]
            Una lezione sui resti, con { WORDS($pairs) } coppie di carte, dalla seconda alla quarta
            primaria (7–9 anni).
       *[core]
            Una lezione sui resti, con { WORDS($pairs) } coppie di carte, dalla quinta primaria alla
            terza media (10–13 anni).
        [extension]
            Una lezione sui resti, con { WORDS($pairs) } coppie di carte, per le superiori (dai 14
            anni).
        [mixed]
            Una lezione sui resti, con { WORDS($pairs) } coppie di carte, per una classe con livelli
            diversi.
    }

matchplan-handling =
    Prepara a faccia in giù una carta per tipo, poi le gemelle nello stesso ordine. Fai tagliare il
    mazzo. Sfila la metà superiore e mettile accanto l’altra metà, girata a faccia in su. A ogni
    lettera della frase, un alunno sceglie un mazzetto e ne sposta la prima carta da sopra a sotto.
    Dopo ogni passo (le lettere sono contate qui sotto), metti da parte le due carte in cima.
matchplan-rule =
    Le ultime due carte sono gemelle, come quelle di ogni coppia messa da parte. Conta solo questo:
    il numero di lettere, più uno, è sempre un multiplo del numero di carte rimaste in un mazzetto.

matchplan-aim-most =
    { $level ->
        [starter] Quasi tutti sanno contare le lettere a gruppi e dire quante ne avanzano.
       *[other]
            Quasi tutti sanno usare il resto per capire se una parola funziona, e scrivere una frase
            che funziona.
    }
matchplan-aim-some =
    { $level ->
        [starter] Alcuni sanno scrivere una frase che funziona.
       *[core] Alcuni sanno spiegare perché la scelta del mazzetto non cambia nulla.
        [extension]
            Alcuni sanno dimostrare la regola e trovare lunghezze adatte a più mazzetti diversi.
    }

matchplan-perform =
    Prepara un mazzo prima che entri la classe. Fai tagliare il mazzo a un alunno, poi chiamane uno
    diverso per ogni lettera.
    .said = «Scegliete tutto voi, io non tocco mai l’ordine. Quale mazzetto: scoperto o coperto?»
matchplan-page-performs =
    La pagina web delle diapositive ha carte che tutti possono vedere. Clicca sul mazzetto scelto
    dalla classe.
matchplan-fewer-pairs = Per cercare la regola bastano cinque coppie: fai mettere da parte le altre.
matchplan-give-out =
    Distribuisci le carte piccole. Gli alunni le ritagliano, le mettono in ordine ed eseguono il
    gioco una volta, seguendo le diapositive. Chiedi, in quest’ordine e solo se serve:
matchplan-any-word =
    Va bene una parola qualsiasi? Provate prima con il vostro nome. Se non riesce, rimettete in
    ordine le carte.
matchplan-record = Quali numeri di lettere funzionano con mazzetti da { $pile }? E con meno carte?
matchplan-face-up = Stendete i due mazzetti in modo da vedere le carte. In che cosa si somigliano?
matchplan-pattern =
    Conta solo il numero di lettere. Aggiungendo uno si deve ottenere il numero di carte di un
    mazzetto, o un suo multiplo.
matchplan-how-many-moves =
    «Allora, quante mosse azzerano la distanza? Che cosa succede se andiamo avanti?»
matchplan-remainder =
    { $level ->
        [starter]
            Conta a gruppi di { $pile } le lettere di una parola lunga. I gruppi interi fanno un
            giro e non cambiano nulla. La parola funziona se il numero di lettere che avanzano è
            { $left }.
       *[core]
            I giri completi non cambiano nulla, quindi conta solo il resto. Con mazzetti da
            { $pile }, dividi il numero di lettere per { $pile }: il resto deve essere { $left }.
        [extension]
            I giri completi non cambiano nulla, quindi conta solo il resto. Con mazzetti da
            { $pile } deve essere { $left }. In termini matematici, il numero di lettere è congruo a
            −1 modulo il numero di carte di un mazzetto.
    }
matchplan-write-how =
    { $words ->
        [one]
            A due a due, gli alunni trovano una parola per { WORDS($pairs) } coppie di carte e la
            provano.
       *[other]
            A due a due, gli alunni scrivono una frase di { WORDS($words) } parole per
            { WORDS($pairs) } coppie di carte e la provano con altri compagni. Apostrofi e
            punteggiatura non contano: due parole unite dall’apostrofo valgono come una.
    }
matchplan-bug =
    «Se il gioco non riesce, bene: avete un errore da scovare. Di quale parola è la colpa?»
matchplan-hand-out =
    Distribuisci le schede. Ognuna ha parole e numeri propri, così gli alunni possono confrontare
    liberamente i metodi.

matchplan-mistake-choice =
    <b>«Dipende dal mazzetto che scelgo.»</b> Fai scandire una parola tutta su un mazzetto, poi
    tutta sull’altro.
matchplan-mistake-pile =
    <b>Usare lo stesso numero di carte per ogni parola.</b> Dopo ciascuna, i mazzetti perdono una
    carta.
matchplan-mistake-deal =
    <b>Contare sul tavolo la metà superiore, una carta alla volta.</b> Così l’ordine si inverte. Va
    sfilata in blocco.

matchplan-support-few = Usa solo due o tre coppie e tieni tutte le carte in vista.
matchplan-support-ring =
    Disponi un mazzetto in cerchio e fai contare le lettere girando con il dito, come su un
    orologio.
matchplan-challenge-name = Scrivete una frase che contenga il vostro nome. Dove può stare il nome?
matchplan-challenge-word =
    Quale lunghezza di parola, fino a dodici lettere, funziona con il maggior numero di mazzetti
    diversi? (Undici, con mazzetti da 2, 3, 4, 6 e 12.)
matchplan-topics = Divisione con resto; multipli e divisori; congetturare e argomentare
