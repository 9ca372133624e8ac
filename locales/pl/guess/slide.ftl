slide-invite = { think-of }.
slide-keep-secret = Zachowaj to w tajemnicy!
slide-may-lie = Możesz raz skłamać!
slide-choose = Wybierz { noun.accusative }
slide-verdict = Czytam w twoich myślach…

slide-hunt = Szukamy reguły
slide-notice = Co zauważacie na kartach?
slide-swap = A jeśli { noun.each } oznacza liczbę?
slide-colours =
    { $ink ->
       *[colour] Według jakiej reguły zmieniają się kolory?
        [black] Według jakiej reguły zmieniają się kształty?
    }
slide-one-card = Które liczby są tylko na jednej karcie?
slide-count-suits =
    Wybierzcie { noun.accusative }. Policzcie symbole na { $gender ->
        [feminine] jej
       *[other] jego
    } kartach.
slide-find-cards = Na których kartach { entry.is } { entry.the }?
slide-corners = Jak z tych kart otrzymać { $secret }?
slide-test-idea = Sprawdźcie swój pomysł. Przykład: { $entry }. Sekret jest na następnym slajdzie.

slide-halves = Każda karta zasłania połowę tego, co widać
slide-one-place = Na końcu zostaje tylko sekret.
slide-keys =
    { $subject ->
        [number] Pierwsza liczba na karcie to jej klucz
        [day] Pierwsza liczba na karcie to jej klucz
       *[other]
            Klucz to numer { $gender ->
                [feminine] pierwszej
               *[other] pierwszego
            } { noun.genitive } na karcie
    }
slide-keys-and-checks = Klucz mają karty z co najmniej dwoma symbolami
slide-add-keys = To karty na „tak”. Dodajcie ich klucze.
slide-multiply-keys = To karty na „tak”. Pomnóżcie ich klucze.
slide-count-keys = Sekret: { entry.the }. Kształt mówi, ile razy liczyć klucz
slide-split = Teraz odwrotnie: gdzie trafi { $secret }?
slide-biggest-key = Jaki największy klucz się mieści? Ile zostaje?
slide-biggest-key-times = Jaki największy klucz się mieści? Ile razy? Ile zostaje?
slide-checks = Sekret: { entry.the }. Które symbole kart z kluczem są nieparzyste?
slide-checks-answer =
    { $count ->
        [0] Żaden, więc sekret nie trafia na karty kontrolne.
        [one] Tylko { $suits }, więc sekret trafia też na tę kartę kontrolną.
       *[other] { $suits }, więc sekret trafia też na te karty kontrolne.
    }
slide-lie = Kłamca mówi „tak” przy tych kartach. Gdzie skłamał?
slide-lie-answer = { $counts }: nieparzyste wskazują kartę <b>{ $suits }</b>.

slide-build = Zróbcie własne karty
slide-build-split = Bierzcie kolejno liczby od 1 do { $last } i rozkładajcie każdą na klucze.
slide-build-write = Wpiszcie ją na karty tych kluczy. Niektóre pola mogą zostać puste.
slide-build-write-shapes = Wpiszcie ją na karty tych kluczy. Kształt mówi, ile razy użyto klucza.
slide-build-checks = Policzcie każdy symbol. Nieparzyście? Dopiszcie ją na jego kartę kontrolną.
slide-build-test = Pokażcie sztuczkę innej parze. Nie wychodzi? Znajdźcie błąd!
slide-yes-key = T
slide-no-key = N
