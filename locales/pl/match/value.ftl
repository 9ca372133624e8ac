value-make-pack-match = Sztuczka z parami
value-make-match-check = Sprawdzenie zaklęcia
value-make-match-suggest = Zaklęcia, które działają
value-make-match-fit = Zaklęcia z własnego tekstu
value-trick-match = Dwie ostatnie karty pasują
    .about = Widz literuje zaklęcie i przy każdej literze wybiera stos. Każda para pasuje.
