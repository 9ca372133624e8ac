poster-point =
    { $subject ->
        [day] Wskaż wszystkie karty z tym dniem lub miesiącem.
       *[other] Wskaż wszystkie karty, na których { noun.it-accusative } widzisz.
    }
poster-which-shape =
    { $ink ->
       *[colour] Przy każdej podaj kolor lub kształt.
        [black] Przy każdej podaj kształt.
    }
poster-may-lie = Przy jednej karcie możesz skłamać!
poster-how = Odczytamy twoje myśli. Odkryjesz, jak to robimy?
