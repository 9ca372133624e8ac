matchslide-invite = Scegliete tutto voi. Le carte ritroveranno le loro gemelle?

matchslide-stack = Tocca a voi: preparate le carte
matchslide-fewer-pairs = Usate solo cinque coppie.
matchslide-stack-how = Una per tipo, poi le gemelle nello stesso ordine, tutte a faccia in giù:
matchslide-cut = Tagliate il mazzo quanto volete, ma non mescolate.
matchslide-spell = Poi scandite la frase
matchslide-split = Sfilate la metà superiore. Girate l’altra a faccia in su, lì accanto.
matchslide-each-letter = A ogni lettera, scegliete un mazzetto. Mettete in fondo la sua prima carta.
matchslide-set-aside = Dopo ogni parola, mettete da parte le due carte in cima. Sono gemelle?
matchslide-set-aside-at-slashes = A ogni /, mettete da parte le due carte in cima. Sono gemelle?
matchslide-hunt = Quali parole funzionano?
matchslide-try-words = Provate altre parole. Annotate quelle che portano in cima due gemelle.
matchslide-predict =
    Prevedete una parola lunga che funzioni, e provatela. Il segreto è nella prossima diapositiva.

matchslide-mirror = I due mazzetti sono come allo specchio
matchslide-top-is-left = La cima di ogni mazzetto è a sinistra.
matchslide-move =
    { $moves ->
        [0] Dov’è la gemella della prima carta coperta?
       *[other]
            { $up ->
               *[yes] Lettera { $moves }: una mossa nel mazzetto scoperto
                [no] Lettera { $moves }: una mossa nel mazzetto coperto
            }
    }
matchslide-gap =
    { $gap ->
        [0] La gemella di { $card } è in cima. Ecco la coppia!
        [one] La gemella di { $card } ha una carta sopra di sé.
       *[other] La gemella di { $card } ha { WORDS($gap) } carte sopra di sé.
    }
matchslide-rule = Può funzionare anche una parola più lunga?
matchslide-rule-answer = Un multiplo del numero di carte, meno uno
matchslide-remainders = I resti
matchslide-whole-rounds =
    Ogni cinque mosse, A torna in cima. Quindi <b>dividete</b> per cinque: contate a gruppi di
    cinque e guardate quante ne avanzano. Quello è il <b>resto</b>.
matchslide-so-many-moves = Tre mosse portano <b>D</b> in cima.
matchslide-test =
    Dividete le lettere per le carte del mazzetto. La parola funziona se il resto è il numero di
    carte meno uno.
matchslide-remainder = Resto
matchslide-how-which =
    Aggiungete uno al numero di lettere. Per quali numeri è divisibile il risultato?
matchslide-how-both = Trovate il primo numero comune alle due tabelline e togliete uno.
matchslide-how-shortest =
    La parola più corta che funziona ha una lettera in meno delle carte del mazzetto. Dopo ogni
    parola i mazzetti calano.

matchslide-write = Scrivete la vostra frase
matchslide-write-words =
    { $words ->
        [one] Per { WORDS($pairs) } coppie serve una parola. Che sia magica!
       *[other] Per { WORDS($pairs) } coppie servono { WORDS($words) } parole. Che siano magiche!
    }
matchslide-write-check = Confrontate le lettere di ogni parola con le carte dei mazzetti.
matchslide-write-test = Provatela con altri compagni. Se non riesce, trovate la parola colpevole.
