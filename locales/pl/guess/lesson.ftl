lesson-lead =
    { $level ->
        [starter] Lekcja dla klas 1–3. Pomoce: { $deck }, od 1 do { $max }.
       *[core] Lekcja dla klas 4–7. Pomoce: { $deck }, od 1 do { $max }.
        [extension]
            Lekcja dla klasy 8 i szkół ponadpodstawowych. Pomoce: { $deck }, od 1 do { $max }.
        [mixed] Lekcja dla klasy o zróżnicowanym poziomie. Pomoce: { $deck }, od 1 do { $max }.
    }
lesson-day-first = Najpierw odgadnij dzień, potem miesiąc.
lesson-stands-for = { CAPITAL(noun.each) } oznacza liczbę:

lesson-aim-most =
    { $level ->
        [starter] Większość znajduje karty danej liczby, rozkładając ją na klucze.
       *[core] Większość rozkłada dowolną liczbę na klucze i tworzy własne karty.
        [extension] Większość wyjaśnia, dlaczego każda liczba ma własny układ odpowiedzi.
    }
lesson-aim-some =
    { $level ->
        [starter] Niektórzy opisują prawidłowość na karcie i przewidują kolejne liczby.
       *[core] Niektórzy wyjaśniają, dlaczego sztuczka zawsze się udaje.
        [extension] Niektórzy to udowadniają i obliczają, jak daleko sięga dowolna liczba kart.
    }
lesson-aim-parity =
    { $level ->
        [starter]
            Większość liczy symbole na kartach i mówi, których jest parzysta, a których nieparzysta
            liczba.
       *[other] Większość wykrywa kłamstwo, badając parzystość liczby wystąpień każdego symbolu.
    }
lesson-aim-some-lies =
    { $level ->
        [starter] Niektórzy wykrywają kłamstwo po nieparzystych symbolach.
       *[core]
            Niektórzy wyjaśniają, do czego służą karty kontrolne i dlaczego nieparzyste symbole
            wskazują kłamstwo.
        [extension]
            Niektórzy dowodzą, że kontrola parzystości poprawia dowolny jeden błąd, ale nie dwa.
    }
lesson-aim-some-primes =
    Niektórzy wyjaśniają, dlaczego sztuczka zawsze się udaje: liczba ma tylko jeden rozkład na
    czynniki pierwsze.
lesson-skills =
    { $level ->
        [extension] Rachunek pamięciowy; dostrzeganie prawidłowości; stawianie hipotez i dowodzenie
       *[other] Rachunek pamięciowy; dostrzeganie prawidłowości; stawianie hipotez i uzasadnianie
    }

lesson-turn-back = Odwróć się, a ktoś z uczniów niech pokaże klasie { noun.chosen-accusative }.
lesson-stack =
    Oprzyj o tablicę kartę bez okienek. Podnoś kolejno pozostałe i niech odpowiada cała klasa.
    Nakładaj je na pierwszą: prosto przy „tak”, do góry nogami przy „nie”.
lesson-pin-up =
    Rozwieś duże karty w sali i niech klasa wskaże właściwe. Są też po kolei na slajdach.
lesson-hold-up = Pokazuj karty na slajdach albo podnoś duże karty, a klasa niech odpowiada.
lesson-invite = { think-of }. Zdradź to wszystkim oprócz mnie.
lesson-which-cards = Na których kartach { noun.it-accusative } widzicie?
lesson-this-card = Czy widzicie { noun.it-accusative } na tej karcie?
lesson-which-shape =
    { $ink ->
       *[colour] W jakim kolorze?
        [black] W jakim kształcie?
    }
lesson-may-lie = Możecie mnie raz okłamać, więc umówcie się, przy której karcie!
lesson-repeat-stack =
    Pokaż sztuczkę trzykrotnie. Za ostatnim razem niech klasa patrzy, jak z każdą kartą ubywa
    widocznych pól.
lesson-repeat =
    Pokaż sztuczkę trzykrotnie. Za ostatnim razem poproś klasę o zapamiętanie kart na <i>„tak”</i>.
lesson-promise =
    „Nie czytam w myślach i nie znam kart na pamięć. Pod koniec lekcji wszyscy będziecie to umieć”.
lesson-page-performs =
    Magikiem mogą też być slajdy otwarte w przeglądarce. Klikaj pod każdą kartą odpowiedź klasy, a
    strona poda wynik, nie zdradzając sposobu.

lesson-give-out =
    Rozdaj małe karty. Uczniowie w parach wybierają { noun.accusative }, wyjmują karty, na których
    { noun.it-accusative } widzą, i szukają związku. Pytaj w tej kolejności i tylko w razie
    potrzeby:
lesson-notice = Co zauważacie na każdej karcie? Co jest takie samo, a co inne?
lesson-swap =
    Oto moja ponumerowana lista. Co się stanie, gdy zamienicie { noun.plural } na ich numery?
lesson-one-window =
    Połóżcie jedną kartę z okienkami na karcie bez okienek. Co widać i jak to się ma do jej listy?
    Co widać po obróceniu?
lesson-places-open = Ile pól widać po położeniu jednej karty? A dwóch?
lesson-follow-colours =
    { $ink ->
       *[colour] Prześledźcie kolory na każdej karcie. W jakiej kolejności idą? Jak długie są serie?
        [black]
            Prześledźcie kształty na każdej karcie. W jakiej kolejności idą? Jak długie są serie?
    }
lesson-one-card-shapes =
    { $ink ->
       *[colour]
            Które liczby są tylko na jednej karcie? Porównajcie każdą z pierwszą liczbą tej karty.
            Co może oznaczać kolor?
        [black]
            Które liczby są tylko na jednej karcie? Porównajcie każdą z pierwszą liczbą tej karty.
            Co może oznaczać kształt?
    }
lesson-one-card = Które liczby są tylko na jednej karcie? W którym miejscu stoją?
lesson-one-key-card =
    Które liczby są tylko na jednej z kart mających co najmniej dwa symbole? W którym miejscu stoją?
lesson-find-cards = Znajdźcie karty z liczbą { $secret }.
lesson-count-suits = Policzcie ich symbole. Zostawcie tylko karty, które mają co najmniej dwa.
lesson-corners = Spójrzcie w ich lewe górne rogi. Jak otrzymać { $secret }?
lesson-corners-shapes =
    { $ink ->
       *[colour]
            Spójrzcie w ich lewe górne rogi i na kolor tej liczby na każdej karcie. Jak otrzymać
            { $secret }?
        [black]
            Spójrzcie w ich lewe górne rogi i na kształt wokół tej liczby na każdej karcie. Jak
            otrzymać { $secret }?
    }
lesson-test-idea =
    Czy wasz pomysł działa dla { $secret }? Czy znajdziecie liczbę, dla której zawodzi?
lesson-turn-round =
    Niech para, która odkryła regułę, pokaże ci sztuczkę. Omów obliczenia na slajdach. Potem odwróć
    zadanie i rozłóż liczbę na klucze.
lesson-rule-of-keys = Zapytaj, jak z jednego klucza otrzymać następny, zanim zdradzi to slajd.
lesson-biggest-key =
    „Chcę umieścić na kartach { $secret }. Jaki największy klucz się mieści? Ile zostaje?”
lesson-biggest-key-times =
    „Chcę umieścić na kartach { $secret }. Jaki największy klucz się mieści i ile razy? Ile
    zostaje?”
lesson-biggest-factor =
    „Chcę umieścić na kartach { $secret }. Jaki największy klucz dzieli tę liczbę bez reszty? Ile
    wychodzi z dzielenia?”
lesson-which-primes =
    „Chcę umieścić na kartach { $secret }. Przez które liczby pierwsze się dzieli i ile razy?”
lesson-pieces =
    Potęga każdego czynnika pierwszego to klucz, więc liczba { $secret } jest { $where }.
lesson-record =
    Zapisz, ile razy użyto wartości każdej pozycji, i nazwij wynik: { $secret } to { $numeral } w
    systemie o podstawie { $base }.
lesson-notation =
    Przejdź od kluczy do sposobu zapisywania liczb. Rozwiąż z klasą po jednym przykładzie w każdą
    stronę, a potem zostaw uczniom tabelę z lukami.
lesson-try-keys =
    Uczniowie uzupełniają luki w tabeli, a potem sprawdzają każdą odpowiedź na swoich kartach.
lesson-check-cards =
    Teraz policzcie każdy symbol na tych kartach. Gdy wynik jest nieparzysty, { $secret } trafia na
    kartę kontrolną tego symbolu, aby stał się parzysty.
lesson-take-card-away =
    Na koniec pokaż wszystkie karty z liczbą { $secret } oprócz oznaczonej { $suits }, tak jak
    zrobiłby kłamca.
lesson-add-card =
    Na koniec pokaż wszystkie karty z liczbą { $secret } i dołóż oznaczoną { $suits }, tak jak
    zrobiłby kłamca.
lesson-count-again = Niech klasa policzy ponownie: dokładnie te symbole wypadną nieparzyście.
lesson-windows-add =
    Pokaż, że suma kluczy kart na <i>„tak”</i> daje ten sam wynik co okienka. Karty, które uczniowie
    zaraz zrobią, działają przez dodawanie.
lesson-same-answers =
    Zapytaj: czy dwie liczby mogą mieć te same odpowiedzi? Co by się wtedy zepsuło?

lesson-collect = Zbierz małe karty albo poproś o ich zakrycie.
lesson-fill-in = Każda para wypełnia puste karty kolejnymi liczbami od 1 do { $last }.
lesson-fill-in-shapes =
    Każda para wypełnia puste karty kolejnymi liczbami od 1 do { $last } i rysuje wokół każdej
    właściwy kształt.
lesson-fill-in-checks = Najpierw karty z kluczem, potem kontrolne.
lesson-spare-boxes = Niektóre pola mogą zostać puste.
lesson-test-set = Pary sprawdzają sobie nawzajem zestawy.
lesson-bug =
    „Jeśli sztuczka nie wyjdzie, to świetnie: macie błąd do wytropienia. Która karta zawiniła?”

lesson-hand-out =
    Rozdaj karty pracy. Każda ma inne liczby, więc uczniowie mogą swobodnie omawiać sposoby, choć
    przy małym zakresie część zadań się powtórzy, a niektóre liczby są nieco łatwiejsze.
lesson-always-works =
    <b>„Udało się trzy razy, więc udaje się zawsze”.</b> Zapytaj, jak się upewnić bez sprawdzania
    każdej liczby.

lesson-fewer-numbers =
    Zostańcie przy liczbach do { $max }. Wystarczą do nich karty z kluczami { $keys }, więc resztę
    odłóżcie.
lesson-no-windows = Rozłóżcie karty z okienkami obok siebie i czytajcie tylko ich listy.
lesson-no-lies = Na początek grajcie bez kłamstw i tylko kartami z co najmniej dwoma symbolami.
lesson-apparatus =
    { $level ->
        [starter] Zbudujcie każdy klucz jako wieżę z klocków i składajcie liczby z całych wież.
       *[core]
            Zapiszcie klucze na karteczkach i składajcie z nich liczby, zaczynając od największego.
        [extension]
            Narysujcie tabelę z kolumną na każdy klucz i rozpiszcie kilka pierwszych liczb, zanim
            przejdziecie do uogólnień.
    }
lesson-coins =
    { $level ->
        [extension]
            Narysujcie tabelę z kolumną na każdy klucz i wpisujcie pod nim cyfrę odpowiadającą
            kształtowi.
       *[other]
            Potraktujcie klucze jak monety i płaćcie każdą kwotę jak najmniejszą ich liczbą.
            Kształt to liczba monet.
    }
lesson-factor-trees = Daj tabliczkę mnożenia i wspólnie rysujcie drzewka rozkładu na czynniki.
lesson-keep-cards =
    Pozwól trzymać karty obok karty pracy i sprawdzać każdą odpowiedź po samodzielnej próbie.

lesson-double-range =
    Rozszerzcie karty na dwa razy większy zakres. Czy jakąś liczbę trzeba przenieść? (Nie: liczb
    tylko przybywa.)
lesson-design-windows =
    Zaprojektujcie na papierze w kratkę karty z okienkami dla liczb od 0 do 7. Gdzie muszą być
    otwory? (Zapiszcie liczby w dwóch rzędach po cztery. Wytnijcie te z listy każdej karty.)
lesson-five-suits =
    Ile kart można rozróżnić pięcioma symbolami i ile z nich może mieć klucze? (31 kart: pięć
    kontrolnych i 26 z kluczem.)
lesson-most-cards =
    Ile najwięcej kart zawiera tę samą liczbę? ({ CAPITAL(WORDS($key-count, form: "feminine")) }, a
    pierwsza taka liczba to { $sum }.)
lesson-invent-keys =
    Wymyślcie własne klucze. Jaki warunek muszą spełniać, by każda liczba była sumą różnych kluczy?
    (Każdy może być najwyżej o jeden większy od sumy poprzednich.)
lesson-more-answers =
    A gdyby każde pytanie miało { WORDS($answers) } { $answers ->
        [few] możliwe odpowiedzi
       *[many] możliwych odpowiedzi
    }? Do ilu sięgałyby cztery karty? (Do { $answers }<sup>4</sup> − 1 = { GROUPED($reach) }.)
