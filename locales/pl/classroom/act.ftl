act-ages =
    { $level ->
        [starter] Dla klas 1–3.
       *[core] Dla klas 4–7.
        [extension] Dla klasy 8 i szkół ponadpodstawowych.
        [mixed] Dla klasy o zróżnicowanym poziomie.
    }
act-page-performs = Magikiem może też być strona internetowa ze slajdami, na drugim slajdzie.
act-hand-out =
    Rozdaj karty pracy. Na każdej są inne liczby, więc uczniowie mogą swobodnie omawiać metody.
act-watch-closely = Patrzcie uważnie
act-test-idea = Sprawdźcie swój pomysł. Sekret jest na następnym slajdzie.
act-show-me = Pokaż mi sztuczkę
