### A Polish lesson lasts 45 minutes, so the stages before the worksheet are a little shorter.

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
lesson-perform = Pokaz
lesson-hunt = Szukanie reguły
lesson-should-find = <b>Co uczniowie powinni odkryć.</b>

lesson-explain = Wyjaśnienie
lesson-further = Krok dalej
lesson-tickets = Na koniec rozdaj wyjściówki tak, by sąsiedzi mieli różne litery.

lesson-misconceptions = Typowe błędy
lesson-support = Dla uczniów, którzy potrzebują więcej czasu
lesson-challenge = Dla uczniów, którzy pracują szybciej
