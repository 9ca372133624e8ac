printlist-heading =
    { $pupils ->
        [one] Co wydrukować dla { $pupils } ucznia
       *[other] Co wydrukować dla { $pupils } uczniów
    }

printlist-file = Plik
printlist-pages = Strony
printlist-copies = Kopie
printlist-sheets = Kartki
printlist-thrifty = Minimum
printlist-what = Co to jest
printlist-total = Razem

printlist-slides = Do wyświetlenia, jako strona WWW lub PDF.
printlist-display =
    { $paper ->
        [A4] Duże karty do pokazu. W dużej sali powiększ je do A3.
        [Letter] Duże karty do pokazu. W dużej sali powiększ je do formatu Tabloid.
       *[other] Duże karty do pokazu. W dużej sali je powiększ.
    }
printlist-cards =
    { $sharing ->
        [1] Zestaw oznaczony literą, po jednym na osobę.
        [2] Zestaw oznaczony literą, po jednym na parę.
       *[other]
            Zestaw oznaczony literą, po jednym na grupę { WORDS($sharing, form: "genitive") } osób.
    }
printlist-blank-cards = Do wypełnienia, jeden zestaw na parę.
printlist-numbered-list = Do szukania reguły, jedna na parę.
printlist-worksheets = Zadania tego samego typu, dla każdego z innymi liczbami.
printlist-answers = Odpowiedzi z rozwiązaniami, dla ciebie.
printlist-grid = Krótkie odpowiedzi, po wierszu na osobę.
printlist-tickets = Po trzy zadania, do rozcięcia.
printlist-tickets-by-level = Do rozcięcia. Skopiuj stronę każdego poziomu według potrzeb.
printlist-ticket-key = Odpowiedzi do nich.
printlist-take-home = Metoda do wypróbowania w domu.
printlist-handout = Pełne wyjaśnienie, do wypożyczania.
printlist-young-handout = Jedna strona dla najmłodszych.
printlist-poster = Na drzwi lub stoisko.

printlist-thrift =
    { $sheets ->
        [one]
            <b>Wydrukuj tylko plik to-print</b>, jeden raz. To minimum: jedna kartka, bez
            odpowiedzi.
        [few]
            <b>Wydrukuj tylko plik to-print</b>, jeden raz. To minimum: { $sheets } kartki, z
            potrzebnymi kopiami w kolejności użycia, bez odpowiedzi.
       *[many]
            <b>Wydrukuj tylko plik to-print</b>, jeden raz. To minimum: { $sheets } kartek, z
            potrzebnymi kopiami w kolejności użycia, bez odpowiedzi.
    }
printlist-on-one-side = Drukuj go jednostronnie.
printlist-on-both-sides = Drukuj go dwustronnie: strony do rozcięcia są z tyłu puste.
printlist-leaves-out =
    Plik pomija wszystko, przy czym stoi kreska, a jeden zestaw kart przypada na co najmniej dwie
    osoby.
printlist-actual-size =
    Drukuj bez skalowania; wystarczy wydruk czarno-biały. Karty drukuj jednostronnie. Materiały do
    domu zdradzają sekret, więc rozdaj je na końcu.
printlist-panels = Szare pola na kartach wycina się nożykiem, więc nie zlecaj tego uczniom.
printlist-equipment = Potrzebne będą też nożyczki i ołówki.
printlist-mixed =
    <b>Jedna lekcja służy wszystkim poziomom.</b> Na kartach pracy nie ma nazwy poziomu, tylko kod w
    stopce:
printlist-choose =
    Dla każdego jest karta pracy na każdym poziomie, więc drukuj tylko potrzebne. Tabela zakłada
    równy podział.
printlist-all-levels =
    Dla każdego jest karta pracy na każdym poziomie. Aby drukować mniej, przypisz każdemu uczniowi
    poziom.
printlist-run =
    { $level ->
        [starter] Poziom wstępny: strony { $first }–{ $last }.
       *[core] Poziom podstawowy: strony { $first }–{ $last }.
        [extension] Poziom rozszerzony: strony { $first }–{ $last }.
    }
