phrase-too-long = la frase supera { $most } caratteri
phrase-search-instead = per cercare una frase in un testo lungo, usa { $search }
phrase-no-letters = la frase non ha lettere da scandire
phrase-write-words = scrivila a parole, una per ogni coppia tranne l’ultima
phrase-empty-step = il passo { $step } della frase non ha lettere
phrase-fill-step = metti una parola fra una barra e l’altra, e scrivi i numeri in lettere
phrase-too-many-steps = la frase ha { $count } passi, e a un mazzo intero ne bastano 25
phrase-use-slashes = per scandire più parole in un solo passo, separa i passi con /
phrase-control-character = contiene un carattere di controllo, { $code }
phrase-wrong-length =
    { $letters ->
        [one]
            la frase non funziona con { $pairs } coppie: «{ $step }» ha { $letters } lettera, e con
            mazzetti da { $pile } ne servono { $counts }
       *[other]
            la frase non funziona con { $pairs } coppie: «{ $step }» ha { $letters } lettere, e con
            mazzetti da { $pile } ne servono { $counts }
    }
phrase-wrong-steps =
    { $count ->
        [one]
            la frase non funziona con { $pairs } coppie: ha { $count } passo, e deve averne
            { $needed }
       *[other]
            la frase non funziona con { $pairs } coppie: ha { $count } passi, e deve averne
            { $needed }
    }
phrase-use-ours =
    { $sets ->
        [yes] per una frase che funziona, usa { $change } e togli { $omit }
       *[no] per una frase che funziona, togli { $omit }
    }
phrase-digits = le cifre non contano: saltale quando scandisci, o scrivile in lettere

phrase-none = in questa lingua non ci sono frasi per così tante coppie
phrase-give-one = indicane una tua con { $field }
phrase-only =
    { $count ->
        [one] riusciamo a comporre solo { $count } frase
       *[other] riusciamo a comporre solo { $count } frasi
    }
phrase-text-has-no-letters = il testo non ha lettere da scandire
phrase-give-a-text = indica una poesia, un discorso o un racconto in testo semplice

phrase-guest-too-long = la parola da inserire supera { $most } caratteri
phrase-guest-has-a-slash = la parola da inserire contiene una barra, che chiuderebbe un passo
phrase-guest-has-no-letters = la parola da inserire non ha lettere da scandire
phrase-guest-is-punctuated =
    la parola da inserire finisce con un segno di punteggiatura, che la frase mette già da sé
phrase-guest-example =
    indica un nome o una ricorrenza, per esempio Sofia, "maestra Anna" o compleanno
phrase-guest-has-no-capital = «{ $word }» non ha la maiuscola, quindi vale come ricorrenza
phrase-guest-fits-only-as-a-name =
    «{ $word }» non ha la maiuscola, quindi vale come ricorrenza, e come tale non entra in nessuna
    frase per { $pairs } coppie
phrase-guest-give-a-capital = se è un nome proprio, usa { $change }
phrase-guest-fits-no-sentence =
    { $letters ->
        [one]
            impossibile inserire «{ $word }» in una frase per { $pairs } coppie: deve formare un
            passo a sé, e nessuna frase ha posto per { $letters } lettera
       *[other]
            impossibile inserire «{ $word }» in una frase per { $pairs } coppie: deve formare un
            passo a sé, e nessuna frase ha posto per { $letters } lettere
    }
phrase-guest-fits-no-verse =
    { $letters ->
        [one]
            impossibile inserire «{ $word }» in una frase per { $pairs } coppie: nessun verso
            iniziale ha posto per esattamente { $letters } lettera
       *[other]
            impossibile inserire «{ $word }» in una frase per { $pairs } coppie: nessun verso
            iniziale ha posto per esattamente { $letters } lettere
    }
phrase-guest-fits-with = ci sta con questi numeri di coppie: { $pairs }
phrase-span = da { $first } a { $last }
phrase-guest-fits-nowhere =
    non ci sta con nessun numero di coppie: prova una parola più corta o diversa

phrase-list-of-pairs =
    { $count ->
        [one] se ne ricava una coppia
       *[other] se ne ricavano { GROUPED($count) } coppie
    }
phrase-list-length = il gioco ne richiede da { $least } a { $most }
phrase-first-row-is-a-pair =
    le voci «{ $first }» e «{ $second }» sono state lette come prima coppia: se sono intestazioni,
    elimina quella riga
