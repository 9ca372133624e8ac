base-name = le carte in base { $base }

base-ordinary = Nel nostro sistema ogni posizione vale dieci volte quella alla sua destra.
base-ten =
    Per questo si dicono in <b>base 10</b>, e queste carte non fanno che chiedere le cifre al tuo
    amico. Ecco { $secret }:
base-other =
    Il dieci non ha niente di speciale. In <b>base { $base }</b> ogni posizione vale
    { WORDS($base) } volte quella a destra, e le cifre vanno da 0 a { $top }.
base-letters =
    { $base ->
        [11] Una cifra deve essere un solo segno, così si usano le lettere: A vale 10.
        [12] Una cifra deve essere un solo segno, così si usano le lettere: A vale 10, B vale 11.
       *[other]
            Una cifra deve essere un solo segno, così si usano le lettere: A vale 10, B vale 11 e
            così via.
    }
base-here-is = Ecco { $secret }, che si scrive { $numeral }:
base-one-question =
    Ogni carta fa una sola domanda, per esempio «La cifra delle unità è 1?». La sua chiave è quella
    cifra per il valore della posizione. Quindi { $secret } è { $where }, e sommando le chiavi lo si
    ricostruisce una posizione alla volta.
base-why-so-many = Perché { WORDS($top) } carte per ogni posizione?
base-card-for-each-digit =
    In una posizione possono stare { WORDS($base) } cifre diverse, ma a una carta si può rispondere
    solo sì o no. Perciò ogni cifra ha la sua carta, tranne lo 0, a cui non serve: se il tuo amico
    dice no a tutte le carte di una posizione, la cifra è per forza 0. Fanno { $base } − 1 =
    { $top } carte per posizione, e fra queste non c’è mai più di un sì.
base-empty-cards =
    Questo mazzo si ferma a { $max }: alcune carte della posizione più alta sarebbero vuote, perciò
    non ci sono.
base-place-worth = Valore della posizione
base-keys-of-place = Chiavi delle sue carte
base-three-names =
    In base 3 le due carte di una posizione si chiamano spesso <b>A</b> (per la cifra 1) e <b>B</b>
    (per la cifra 2). Così la carta 1A ha chiave 1, la 1B ha chiave 2, la 3A ha chiave 3 e così via.
    Con questi nomi, { $secret } è su { $names }.

base-by-hand-split =
    Scomponi ogni numero fino a { $max } in gruppi interi da { $base } più quello che avanza.
base-by-hand-write =
    Scrivi il numero sulla carta di ciascuna parte, a meno che la parte sia 0. Dovresti ottenere:
base-try-slip =
    Il tuo amico dice sì alla carta con chiave 1 e alla carta con chiave 2. Come sai che si è
    sbagliato?
    .answer = Tutte e due le carte riguardano le unità, e quella cifra non può essere insieme 1 e 2.
base-try-expand =
    Scrivi { $secret } in forma polinomiale, come somma delle cifre per i valori delle posizioni.
    .answer = { $secret } = { $expansion }.
base-try-convert = Scrivi { $secret } in base { $base }.
    .answer = { $numeral }, perché { $secret } = { $expansion }.
base-try-binary =
    Un mazzo binario ha le chiavi 1, 2, 4, 8 e così via. Quante carte gli servirebbero per arrivare
    a { $max }? Sono meno di quelle di questo mazzo?
    .answer =
        { $fewer ->
           *[yes]
                { CAPITAL(WORDS($binary, form: "feminine")) }, quindi meno: questo mazzo ne ha
                { WORDS($cards, form: "feminine") }. Nessuna base richiede mai meno carte del
                binario.
            [no]
                { CAPITAL(WORDS($binary, form: "feminine")) }, come in questo mazzo. Nessuna base
                richiede mai meno carte del binario.
        }
base-slip = <b>Due sì nella stessa posizione.</b> Non può essere: mostra di nuovo quelle due carte.
base-credit =
    Le carte tradizionali sono binarie. L’articolo di Guglielmo Vesco <i>Guess my number! From
    binary magic to general bases</i> (arXiv:2510.01844) sviluppa il gioco in ogni base e conta le
    carte che servono per ciascuna.

base-flourish =
    Le carte si dividono in famiglie, una per posizione: { $families }. Un segreto è al massimo su
    una carta per famiglia. Tienile in ordine e, dopo un sì, alza tu il resto della famiglia:
    <i>«Non dirmelo. Su questa non c’è, vero?»</i> Avrai sempre ragione.

base-pattern =
    La somma delle chiavi delle carte del <i>sì</i> è il segreto. Le carte formano famiglie di
    { WORDS($top) }, una famiglia per ogni posizione in base { $base }, e nessun numero è su due
    carte della stessa famiglia.
base-mistake-any-keys =
    <b>«Basta che la somma delle chiavi torni.»</b> Si può prendere una sola chiave per posizione.
    Fai cominciare dalla chiave più grande che ci sta.
base-mistake-digit =
    <b>Usare { $base } come cifra.</b> In base { $base }, tante unità di una posizione ne formano
    una della successiva.
base-mistake-zeros =
    <b>Saltare gli zeri.</b> Quando si scrive il numero, anche una posizione senza sì vuole il suo
    0.
base-topics =
    { $base ->
        [10] Valore posizionale; potenze di dieci; divisione con resto
       *[other] Valore posizionale in base { $base } e in base 10; potenze; divisione con resto
    }
base-reason =
    { $level ->
        [starter] Guarda la carta con chiave 1. Come si passa da ogni suo numero al successivo?
       *[core]
            Nessun numero è sia sulla carta con chiave 1 sia su quella con chiave 2. Spiega perché.
        [extension]
            Spiega perché in base <i>b</i> servono <i>b</i> − 1 carte per posizione, e non <i>b</i>.
    }
    .answer =
        { $level ->
            [starter] Si aggiunge { $base }.
           *[core]
                Una ha i numeri che danno resto 1, l’altra quelli che danno resto 2, se divisi per
                { $base }. Nessun numero dà entrambi i resti.
            [extension]
                Ogni cifra da 1 a <i>b</i> − 1 ha bisogno del suo sì. Per la cifra 0 non serve una
                carta: la rivela il no a tutte le altre.
        }
