match-trick-name = Le carte gemelle
match-lead = È il tuo amico a fare ogni scelta, eppure ogni carta ritrova la sua gemella.

match-effect = L’effetto
match-two-piles =
    Ci sono due mazzetti di { WORDS($pairs) } carte. Il tuo amico scandisce una frase magica lettera
    per lettera, muovendo ogni volta il mazzetto che vuole, e le carte vengono messe da parte a due
    a due. Le ultime due sono gemelle. Poi giri le altre: <i>ogni</i> coppia è fatta di gemelle. La
    frase è:

match-cards = Le carte
match-back = una carta coperta
match-mates =
    Te ne servono due per tipo, tutte con lo stesso dorso. Due carte che fanno coppia si chiamano
    <b>gemelle</b>.

match-perform = Come si esegue
match-pictures = Nelle figure la carta in cima è a sinistra, e tutte le facce sono visibili.
match-save-room = Per risparmiare spazio usano solo { WORDS($pairs) } coppie e la frase { $phrase }.
match-stack =
    <b>Prepara le carte</b> in segreto, a faccia in giù: una per tipo, poi le gemelle nello stesso
    ordine:
match-cut =
    <b>Fai tagliare il mazzo al tuo amico</b> quante volte vuole, ma senza mescolare. Un taglio
    potrebbe dare:
match-split =
    <b>Dividi il mazzo.</b> Sfila la metà superiore senza cambiarne l’ordine e posala a faccia in
    giù. Gira l’altra metà a faccia in su e mettila accanto:
match-spell-word = <b>Scandisci la prima parola.</b>
match-spell-line = <b>Scandisci la prima parola o riga.</b>
match-each-letter =
    A ogni lettera il tuo amico sceglie un mazzetto e ne sposta la prima carta da sopra a sotto.
match-suppose =
    { $up ->
        [0] Supponi che per «<bdi>{ $step }</bdi>» scelga il mazzetto coperto per una lettera:
       *[other]
            { $down ->
                [one]
                    Supponi che per «<bdi>{ $step }</bdi>» scelga il mazzetto coperto per una
                    lettera e quello scoperto per { WORDS($up, form: "feminine") }:
               *[other]
                    Supponi che per «<bdi>{ $step }</bdi>» scelga il mazzetto coperto per
                    { WORDS($down) } lettere e quello scoperto per { WORDS($up, form: "feminine") }:
            }
    }
match-set-aside =
    <b>Metti da parte le due carte in cima</b>, insieme, senza mostrare quella coperta:
match-finish =
    { $pairs ->
        [2]
            <b>Resta una carta</b> per mazzetto. Gira quella coperta: sono gemelle. Lascia il tempo
            di stupirsi, poi mostra l’altra coppia.
       *[other]
            <b>Continua</b> così finché resta una carta per mazzetto. Gira quella coperta: sono
            gemelle. Lascia il tempo di stupirsi, poi mostra tutte le altre coppie.
    }
match-row-down = Mazzetto coperto
match-row-up = Mazzetto scoperto
match-row-aside = Da parte

match-why = Perché funziona
match-ring =
    <b>Tagliare non cambia niente di importante.</b> Immagina il mazzo chiuso ad anello. Ogni carta
    sta di fronte alla sua gemella, e un taglio fa solo girare l’anello. Così le due metà contengono
    sempre gli stessi tipi nello stesso ordine.
match-mirror =
    <b>Girare un mazzetto ne inverte l’ordine.</b> Ora i mazzetti sono come allo specchio: la prima
    carta dell’uno è la gemella dell’ultima dell’altro.
match-cards-above =
    { $gap ->
        [one] Con { WORDS($pairs) } carte per mazzetto, quella gemella ha una carta sopra di sé.
       *[other]
            Con { WORDS($pairs) } carte per mazzetto, quella gemella ha { WORDS($gap) } carte sopra
            di sé.
    }
match-no-choice =
    <b>La scelta è un’illusione.</b> Tieni d’occhio la gemella della prima carta del mazzetto
    coperto. Se sposti una carta nel mazzetto scoperto, quella gemella sale di un posto. Se la
    sposti nel mazzetto coperto, in cima c’è una nuova carta, la cui gemella è un posto più su della
    precedente. In entrambi i casi la distanza cala di uno.
match-gap-gone =
    { $gap ->
        [one] Dopo una mossa si azzera, e le due carte in cima sono gemelle.
       *[other] Dopo { WORDS($gap) } mosse si azzera, e le due carte in cima sono gemelle.
    }
match-rule =
    Toglile, e ciò che resta è di nuovo allo specchio, con una carta in meno. Quindi per mazzetti di
    <i>N</i> carte servono <i>N</i> − 1 lettere. Altre <i>N</i> mosse fanno un giro completo
    dell’anello, perciò vanno bene anche 2<i>N</i> − 1 o 3<i>N</i> − 1 lettere:
match-pile-size = Carte per mazzetto
match-letters-that-work = Numero di lettere
match-our-phrase = La nostra frase

match-write = Scrivi la tua frase
match-try-eleven = Con mazzetti di quante carte si può usare una parola di undici lettere?
    .answer =
        { $piles }. Aggiungi uno al numero di lettere: 11 + 1 = 12. Va bene ogni mazzetto il cui
        numero di carte è un divisore di 12.
match-try-mend =
    Qualcuno prova «{ $phrase }» con { WORDS($pairs) } coppie. Quale parola non va? Correggila.
    .answer =
        { $word } ha { $letters } lettere, ma con mazzetti da { $pile } ne servono { $counts } e
        così via. Va bene qualsiasi parola di una di queste lunghezze.
match-try-own =
    Scrivi una frase tutta tua per cinque coppie. Scegli con la tabella la lunghezza delle sue
    quattro parole, poi provala con le carte.
    .answer = Ce ne sono tante. Eccone due: { $phrases }
match-try-whole-deck =
    Un mazzo intero di carte francesi ha 26 coppie. Quante lettere deve avere, come minimo, il primo
    passo? E tutta la frase?
    .answer =
        25 per il primo passo, che quindi sarà una riga di più parole. In tutto, 25 + 24 + … + 1 =
        325.

match-credit-heading = Un po’ di storia
match-credit =
    Howard Adams inventò questo gioco e lo pubblicò in <i>OICUFESP</i> nel 1984. Martin Gardner lo
    descrisse sulla rivista <i>GAMES</i> nel febbraio 2010, sfidando i lettori a trovare una frase
    per mazzi più grandi, o addirittura per il mazzo intero.
match-answers = Soluzioni
