keys-name = le carte a chiavi personalizzate

keys-traditional =
    Le carte tradizionali hanno le chiavi 1, 2, 4, 8 e così via, e chi conosce il binario le
    riconosce subito.
keys-doubling =
    { $cards ->
        [one]
            Questo mazzo ha la chiave { $keys }, proprio come quelle, ma ne funzionerebbero anche
            altre.
       *[other]
            Questo mazzo ha le chiavi { $keys }, proprio come quelle, ma ne funzionerebbero anche
            altre.
    }
keys-chosen = Questo mazzo ha le chiavi { $keys }, scelte da chi lo ha creato.
keys-greedy =
    Per mettere un numero sulle carte, togli ogni volta la chiave più grande che ci sta e che non
    hai ancora usato. Ecco { $secret }:
keys-other-ways =
    Quindi { $secret } è stampato { $where }. Forse con le chiavi si può formare anche in altri
    modi, ma non importa. Qualunque modo usino le carte, la somma delle chiavi è quel numero.
keys-which = Quali chiavi vanno bene?
keys-test =
    La prima chiave deve essere 1, e nessuna chiave può superare di più di uno la somma delle
    precedenti. Un salto maggiore lascerebbe un numero troppo grande per le chiavi piccole e troppo
    piccolo per quella nuova. Queste chiavi superano la prova:
keys-total-before = Somma delle precedenti
keys-biggest-allowed = Massimo consentito
keys-back-to-binary = Se scegli ogni volta il massimo consentito, ritrovi le chiavi binarie.

keys-by-hand =
    Forma con le chiavi ogni numero fino a { $max }, prendendo sempre la più grande che ci sta fra
    quelle non usate.
keys-try-gap = Un mazzo con le chiavi 1, 2 e 5 funzionerebbe?
    .answer = No. La somma delle prime due è solo 3, quindi non si può formare 4.
keys-try-next =
    Qual è la chiave più grande che potresti aggiungere a questo mazzo? Fino a che numero
    arriveresti?
    .answer =
        La somma delle chiavi è { $total }, quindi la prossima può essere { $key }. Si arriverebbe a
        { $reach }.
keys-slip =
    <b>La forza dell’abitudine.</b> Se conosci le carte binarie, leggi bene queste chiavi, senza
    darle per scontate.
keys-credit =
    La prova per riconoscere delle buone chiavi è nota come criterio di Brown, da J. L. Brown, che
    la pubblicò nel 1961.

keys-flourish-doubling =
    Queste chiavi sono le potenze di due, e chi conosce il gioco le riconoscerà. Non farti mai
    vedere mentre guardi un angolo.
keys-flourish =
    Queste carte sono per lo spettatore che conosce il gioco binario. Cercherà chiavi che
    raddoppiano: mostra per prima una carta che rompe quella regola, e lascia che si arrenda.
keys-at-most =
    { $key-count ->
        [one] Non hai mai più di una chiave da sommare.
       *[other] Non hai mai più di { WORDS($key-count) } chiavi da sommare.
    }

keys-pattern =
    La somma delle chiavi delle carte del <i>sì</i> è il segreto. Ogni numero si forma prendendo la
    chiave più grande che ci sta, poi la più grande che sta in ciò che rimane.
keys-mistake-any-keys =
    <b>«Basta che la somma delle chiavi torni.»</b> Un numero si può formare in più modi. Le carte
    usano solo quello che parte dalla chiave più grande.
keys-mistake-rule = <b>«Le chiavi devono seguire una regola.»</b> Basta che non lascino buchi.
keys-topics =
    Scomposizione additiva dei numeri; successioni; algoritmi greedy, come nel dare il resto
keys-reason =
    { $level ->
        [starter] Perché una delle chiavi deve essere 1?
       *[core] Spiega perché un mazzo con le chiavi 1, 2 e 5 non funzionerebbe.
        [extension]
            Alcune chiavi formano ogni numero fino alla loro somma, <i>T</i>. Mostra che una nuova
            chiave non maggiore di <i>T</i> + 1 non lascia buchi.
    }
    .answer =
        { $level ->
            [starter] Non c’è altro modo di formare il numero 1.
           *[core] Le prime due danno solo 3, e 5 è troppo grande, quindi non si può formare 4.
            [extension]
                Con una nuova chiave <i>k</i> si formano anche i numeri da <i>k</i> a <i>k</i> +
                <i>T</i>. Si saldano a quelli da 1 a <i>T</i> purché <i>k</i> ≤ <i>T</i> + 1.
        }
