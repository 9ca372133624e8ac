check-pile = Mazzetto
check-step = Passo
check-letters = Lettere
check-works = Funziona?
check-counts = Lunghezze valide
check-missing = (manca)
check-yes = sì
check-no = NO
check-too-many = nessuna: un passo di troppo

check-passed = Questa frase funziona con { $pairs } coppie.
check-failed = Questa frase non funziona con { $pairs } coppie.

check-nothing-fits = In questo testo niente funziona con { $pairs } coppie.
check-nearest =
    { $done ->
        [0]
            { $steps ->
                [one] Il brano più vicino, dalla riga { $line }, completa 0 passi su { $steps }.
               *[other] Il brano più vicino, dalla riga { $line }, completa 0 passi su { $steps }.
            }
        [one] Il brano più vicino, dalla riga { $line }, completa { $done } passo su { $steps }:
       *[other] Il brano più vicino, dalla riga { $line }, completa { $done } passi su { $steps }:
    }
check-text-ends = Il passo successivo richiede { $counts } lettere, ma il testo finisce lì.
check-text-goes-on =
    Il passo successivo richiede { $counts } lettere, ma il testo continua così: «{ $text }»
