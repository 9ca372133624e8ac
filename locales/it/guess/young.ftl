young-what-a-key-is =
    { $subject ->
        [number] Il numero in alto a sinistra su una carta si chiama <b>chiave</b>.
        [day] Il numero in alto a sinistra su una carta si chiama <b>chiave</b>.
       *[other]
            Ogni { noun } ha un numero. Il numero { noun.of-the } in alto a sinistra su una carta si
            chiama <b>chiave</b>.
    }
young-one-suit = Una carta con un solo seme non ha chiave.
young-key = Chiave { $key }
young-no-key = Senza chiave

young-done-for-you = <b>Ecco un esempio.</b> { CAPITAL(noun.my) } è { $where }.
young-then-check = Usa le chiavi per trovare ogni risposta. Poi controlla sulle carte.

young-ask = Mostra ogni carta al tuo amico. Chiedi: <i>«C’è { noun.your }?»</i>
young-ask-shape = Se c’è, chiedi la forma.
young-stack =
    Parti dalla carta senza buchi. Mettici sopra le altre: dritte per un <i>sì</i>, a testa in giù
    per un <i>no</i>.
young-look-through = Guarda nell’unico buco rimasto. Ecco { noun.their }!
young-add = Somma le chiavi delle carte del <i>sì</i>. Hai scoperto il segreto!
young-multiply =
    Moltiplica le chiavi delle carte del <i>sì</i>. Hai scoperto il segreto! Se non c’è nessun
    <i>sì</i>, è 1.
young-look-up = Cerca quel numero nell’elenco.
young-then-month = Poi fai lo stesso con il mese.

young-example = <b>Prova.</b> { CAPITAL(noun.the) } del tuo amico è { $where }.
young-example-windows = Guarda come diminuiscono gli spazi bianchi a ogni carta:
young-why-keys =
    Ogni numero è formato da alcune chiavi e si trova solo sulle loro carte. Così ogni <i>sì</i> ti
    dà un pezzo del segreto.
young-why-windows =
    Ogni carta nasconde metà di quello che vedi ancora. Alla fine resta solo il segreto.
young-fib =
    Puoi anche scoprire una bugia! Conta ogni seme sulle carte del <i>sì</i>. Se alcuni compaiono un
    numero dispari di volte, la bugia è sulla carta che ha proprio quei semi.
