compare-scheme = System
compare-by-formula = Ze wzoru

compare-needs = Karty dla liczb od 1 do { GROUPED($max) }
compare-really-needed = Naprawdę
compare-fullest = Liczb na najpełniejszej karcie
compare-not-counted = nie policzono
compare-needs-formula =
    Według wzoru Guglielma Vesco (arXiv:2510.01844) podstawa b wymaga (b − 1) kart na każdą cyfrę
    liczby { GROUPED($max) }. Wzór liczy też puste karty, których się nie drukuje.
compare-too-long =
    Aby policzyć karty systemu { $scheme }, trzeba znaleźć wszystkie liczby pierwsze w zakresie, co
    powyżej { GROUPED($max) } trwa za długo.

compare-reaches =
    { $cards ->
        [one] Największa liczba przy { $cards } karcie
       *[other] Największa liczba przy { $cards } kartach
    }
compare-really-reached = Naprawdę
compare-reaches-formula =
    Wzór Guglielma Vesco (arXiv:2510.01844) dla podstawy b uwzględnia tylko pełne grupy po b − 1
    kart. Pozostałe karty pozwalają w praktyce sięgnąć dalej.
