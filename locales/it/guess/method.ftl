method-stack =
    Posa sul tavolo la carta senza finestre, a faccia in su. Mettici sopra le altre, una alla volta:
    dritte per un sì, ruotate di mezzo giro, sempre a faccia in su, per un no. Pareggia la pila:
    dall’unico foro rimasto aperto si vede { noun.secret }.

method-key-on-back = La chiave di ogni carta è segnata sul dorso.
method-key-of-entry = La chiave di ogni carta è il numero { noun.of-the } nell’{ corner }.
method-key-in-corner = La chiave di ogni carta è il numero nell’{ corner }.

method-deal = Dividi le carte in due mazzetti: <i>sì</i> e <i>no</i>.
method-count-backs =
    Nel mazzetto del <i>sì</i>, leggi i dorsi e conta quante volte compare ogni seme.
method-count-corners = Nel mazzetto del <i>sì</i>, conta quante volte compare ogni seme.
method-not-their-suits = I semi delle carte da gioco non contano.
method-mend =
    Se i totali sono tutti pari, ha detto la verità. Se no, ha mentito sulla carta che ha proprio i
    semi dispari: spostala nell’altro mazzetto. Ora togli le carte con un solo seme e somma le
    chiavi delle altre carte del <i>sì</i>.

method-digits =
    Per ogni carta che contiene { noun.secret }, conta la chiave { $counts }. Somma tutto.
method-digit = { how-often } per { hue.a }
method-smallest =
    Per ogni carta che contiene { noun.secret }, prendi il numero più piccolo nella forma che ti
    dice.
method-add-these = Somma questi numeri.
method-multiply-these = Moltiplica questi numeri.

method-add = Somma le chiavi delle carte che contengono { noun.secret }.
method-multiply =
    Moltiplica le chiavi delle carte che contengono { noun.secret }. Se non è su nessuna carta, il
    risultato è uno.

method-look-up = Cerca il risultato nell’elenco numerato.

method-card-as-number =
    Quel numero è il suo valore, da uno per l’asso a tredici per il re, più tredici se è di cuori,
    ventisei se è di picche, trentanove se è di quadri.
method-name-the-card =
    Togli tredici dal risultato finché non resta tredici o meno: quello è il valore. Se lo hai tolto
    una volta il seme è cuori, due volte picche, tre volte quadri, altrimenti fiori.

method-then-month =
    Ottieni così il giorno. Fai lo stesso con le carte dei mesi: gennaio vale uno, febbraio due e
    così via.
method-stack-month = Poi fai allo stesso modo una seconda pila con le carte dei mesi.
method-keys-of-card = sulla carta { $key }: { $keys }
method-month-keys = Le chiavi delle loro forme sono: { $table }. Togli { $modulus } finché puoi.
