listlevel-unknown = «{ $text }» non è un livello
listlevel-names =
    scrivi starter, core o extension, oppure 1, 2 o 3; valgono anche support, expected e higher
listlevel-blank =
    { $count ->
        [one] manca il livello, quindi si usa quello della classe
       *[other] mancano i livelli, quindi si usa quello della classe
    }
listlevel-sets =
    1 è letto come starter e 3 come extension: se il gruppo 1 è il più avanzato, scrivi i nomi dei
    livelli
listlevel-read = livelli: { $starter } starter, { $core } core e { $extension } extension
listlevel-everyone = ognuno ha una scheda per ogni livello; con { $field } avrebbe solo la propria
