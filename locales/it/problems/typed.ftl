typed-not-a-number = «{ $text }» non è un numero intero
typed-digits-only = scrivilo in cifre, senza segno
typed-absurd = { $text } è un numero spropositato
typed-smaller = scegli un numero più piccolo
typed-out-of-range = { $field } non può essere { GROUPED($number) }
typed-choose-between = scegli da { GROUPED($least) } a { GROUPED($most) }, per esempio { $change }
typed-not-a-switch = «{ $text }» non è né true né false
typed-true-or-false = scrivi true o false
typed-not-an-address = «{ $text }» non è un indirizzo web
typed-address-example = copialo dal browser, come in https://example.com/magic
typed-not-unicode = «{ $text }» non è Unicode valido
typed-set-terminal = imposta il terminale su UTF-8

typed-unprintable =
    { $what ->
        [title] il titolo contiene il carattere non stampabile { $code }
        [byline] il recapito contiene il carattere non stampabile { $code }
        [link] il link contiene il carattere non stampabile { $code }
        [name] un nome contiene il carattere non stampabile { $code }
        [step] un passo della frase contiene il carattere non stampabile { $code }
        [secret] il segreto contiene il carattere non stampabile { $code }
       *[entry] una voce contiene il carattere non stampabile { $code }
    }
typed-type-again = riscrivi il testo senza quel carattere, invece di incollarlo
typed-empty =
    { $what ->
        [title] il titolo è vuoto
        [byline] il recapito è vuoto
        [link] il link è vuoto
        [name] un nome è vuoto
        [secret] il segreto è vuoto
       *[entry] una voce è vuota
    }
typed-fill-or-omit = scrivi un testo, o fanne a meno
typed-too-long =
    { $what ->
        [title] il titolo è lungo { $count } caratteri
        [byline] il recapito è lungo { $count } caratteri
        [link] il link è lungo { $count } caratteri
        [name] un nome è lungo { $count } caratteri
        [step] un passo della frase è lungo { $count } caratteri
        [secret] il segreto è lungo { $count } caratteri
       *[entry] una voce è lunga { $count } caratteri
    }
typed-keep-to = non superare { $most } caratteri
