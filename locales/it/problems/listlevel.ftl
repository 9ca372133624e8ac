listlevel-unknown = «{ $text }» non è un livello
listlevel-names = scrivi iniziale, intermedio o avanzato, oppure 1, 2 o 3
listlevel-blank =
    { $count ->
        [one] manca il livello, quindi si usa quello della classe
       *[other] mancano i livelli, quindi si usa quello della classe
    }
listlevel-sets =
    1 è letto come iniziale e 3 come avanzato: se il gruppo 1 è il più forte, scrivi i nomi dei
    livelli
listlevel-read =
    alunni per livello: iniziale { $starter }, intermedio { $core }, avanzato { $extension }
listlevel-everyone = ognuno ha una scheda per ogni livello; con { $field } avrebbe solo la propria
