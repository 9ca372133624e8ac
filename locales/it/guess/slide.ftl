slide-invite = { think-of }.
slide-keep-secret = È un segreto!
slide-may-lie = Puoi mentire una volta!
slide-choose = Scegli { noun.a }
slide-verdict = Ti leggo nel pensiero…

slide-hunt = A caccia della regola
slide-notice = Che cosa notate sulle carte?
slide-swap = E se ogni { noun } rappresentasse un numero?
slide-colours =
    { $ink ->
       *[colour] Seguite i colori su una carta. Qual è la regola?
        [black] Seguite le forme su una carta. Qual è la regola?
    }
slide-one-card = Quali numeri sono su una sola carta?
slide-count-suits = Scegliete { noun.a }. Contate ogni seme sulle sue carte.
slide-find-cards = Su quali carte c’è { entry.the }?
slide-corners = Come si può ottenere { $secret } da queste carte?
slide-test-idea =
    Provate la vostra idea con { entry.before }{ $entry }{ entry.after }. Il segreto è nella
    prossima diapositiva.

slide-halves = Ogni carta nasconde metà di ciò che si vede
slide-one-place = Alla fine resta solo il segreto.
slide-keys =
    { $subject ->
        [number] Il primo numero di ogni carta è la sua chiave
        [day] Il primo numero di ogni carta è la sua chiave
       *[other] La chiave è il numero { noun.of-the } che viene per prim{ noun.o }
    }
slide-keys-and-checks = Le carte con due o più semi hanno una chiave
slide-add-keys = Ecco le carte del sì. Sommate le chiavi.
slide-multiply-keys = Ecco le carte del sì. Moltiplicate le chiavi.
slide-count-keys = Per { entry.the }, la forma dice quante volte contare la chiave
slide-split = Ora al contrario: dove va il numero { $secret }?
slide-biggest-key = Qual è la chiave più grande che ci sta? Quanto rimane?
slide-biggest-key-times = Qual è la chiave più grande che ci sta? Quante volte? Quanto rimane?
slide-checks = Quali semi sono dispari sulle carte chiave con { entry.the }?
slide-checks-answer =
    { $count ->
        [0] Nessuno, quindi non va su nessuna carta di controllo.
        [one] Solo { $suits }, quindi va anche su quella carta di controllo.
       *[other] { $suits }, quindi va anche su quelle carte di controllo.
    }
slide-lie = Un bugiardo dice sì a queste. Dov’è la bugia?
slide-lie-answer = { $counts }: i semi dispari indicano la carta <b>{ $suits }</b>.

slide-build = Costruite le vostre carte
slide-build-split = Prendete in ordine i numeri da 1 a { $last } e scomponeteli in chiavi.
slide-build-write =
    Scrivete ogni numero sulle carte delle sue chiavi. Qualche casella può restare vuota.
slide-build-write-shapes =
    Scrivete ogni numero sulle carte delle sue chiavi, dentro la forma giusta.
slide-build-checks = Contate i suoi semi. Scrivetelo sulla carta di controllo di quelli dispari.
slide-build-test = Provate le carte con un’altra coppia. Se non funzionano, scovate l’errore!
slide-yes-key = S
slide-no-key = N
