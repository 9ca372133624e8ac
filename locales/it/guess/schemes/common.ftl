common-example =
    { $key-count ->
        [0] Per esempio, { entry.the } è { $where }.
        [1] Per esempio, { entry.the } è { $where }.
       *[other] Per esempio, { entry.the } è { $where }: <b>{ $sum }</b>.
    }
common-old-trick =
    Le tabelle di numeri per indovinare l’età o un numero pensato sono un vecchio gioco da salotto,
    di cui non conosciamo l’inventore.
common-menu-apart = Il menu non conta.

common-to-base = Dalla base dieci alla base { $base }
common-divide = Continua a dividere per { $base } finché non rimane nulla, e annota i resti:
common-read-up = Leggi i resti dal basso verso l’alto e ottieni { $numeral }.
common-back-again = E viceversa
common-multiply-out = Moltiplica ogni cifra per il valore della sua posizione, poi somma:

common-take-cards =
    { $cards ->
        [one] Prendi una carta. Scrivi la chiave nell’angolo in alto a sinistra: { $keys }.
       *[other] Prendi { cards }. Scrivi una chiave in alto a sinistra su ciascuna: { $keys }.
    }
common-write-number = Scrivi il numero sulla carta di ogni chiave che hai usato. Dovresti ottenere:

common-one-more-card =
    Se aggiungessi una carta, quale sarebbe la sua chiave? Fino a che numero arriveresti?
    .answer = La chiave sarebbe { $key }. Completando tutte le carte, si arriverebbe a { $reach }.
