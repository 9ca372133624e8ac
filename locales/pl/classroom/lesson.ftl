lesson-title = Lekcja: { $title }
lesson-slides =
    { $count ->
        [one] (slajd { $first })
       *[other] (slajdy { $first }–{ $last })
    }

lesson-secret = Sekret w minutę
lesson-rehearse = Dwie próby w pokoju nauczycielskim i możesz zaczynać.
lesson-aims = Cele
lesson-aim-all = Wszyscy potrafią pokazać sztuczkę.
lesson-topics = Treści nauczania
lesson-core =
    Lekcja główna: { $minutes } { $minutes ->
        [one] minuta
        [few] minuty
       *[many] minut
    }
lesson-second =
    Druga lekcja, jeśli jest na nią czas: { $minutes } { $minutes ->
        [one] minuta
        [few] minuty
       *[many] minut
    }
lesson-second-start =
    Rozdaj ponownie karty i karty pracy. Niech jedna para jeszcze raz pokaże sztuczkę.
lesson-activity =
    { $name }: { $minutes } { $minutes ->
        [one] minuta
        [few] minuty
       *[many] minut
    }
lesson-perform = Pokaz
lesson-hunt = Szukanie reguły
lesson-cutting = Pięć minut z tego czasu przeznacz na wycinanie, chyba że karty są już wycięte.
lesson-give-list = Daj każdej parze ponumerowaną listę. Bez niej nie da się znaleźć reguły.
lesson-should-find = <b>Co uczniowie powinni odkryć.</b>

lesson-explain = Wyjaśnienie
lesson-all-try = Niech wszyscy zapiszą odpowiedzi do każdego slajdu, zanim pokażesz następny.
lesson-practise = Ćwiczenia
lesson-finish = Dokończenie karty pracy
lesson-questions =
    { $count ->
        [one] Poleć rozwiązać zadanie { $first }.
       *[other] Poleć rozwiązać zadania { $first }–{ $last }.
    }
lesson-rest-wait = Pozostałe wymagają wiadomości z drugiej lekcji albo więcej czasu, niż zostało.
lesson-last-minutes = Ostatnie pięć minut przeznacz na podsumowanie:
lesson-further = Krok dalej
lesson-tickets = Na koniec rozdaj wyjściówki tak, by sąsiedzi mieli różne litery.

lesson-misconceptions = Typowe błędy
lesson-support = Dla uczniów, którzy potrzebują więcej czasu
lesson-challenge = Dla uczniów, którzy pracują szybciej
