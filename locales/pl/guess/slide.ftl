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
slide-own-cards = Przejrzyjcie wszystkie swoje karty.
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
slide-keys-double = Każdy kolejny klucz jest dwa razy większy
slide-keys-times = Każdy kolejny klucz jest { WORDS($base) } razy większy
slide-keys-families = Klucze kolejnej rodziny są { WORDS($base) } razy większe
slide-keys-own = Klucze nie zostawiają luk
slide-keys-own-rule =
    Pierwszy to 1. Każdy następny jest najwyżej o jeden większy od sumy poprzednich.
slide-fibonacci = Klucze to liczby Fibonacciego
slide-fibonacci-rule =
    Suma dwóch sąsiednich kluczy to następny. Żadna liczba nie potrzebuje więc dwóch sąsiednich.
slide-primes = Klucze to liczby pierwsze i ich potęgi
slide-what-a-prime-is = <b>Liczba pierwsza</b> ma tylko dwa dzielniki, 1 i samą siebie:
slide-what-a-power-is = Mnożąc liczbę pierwszą przez nią samą, otrzymacie jej <b>potęgi</b>:
slide-add-keys = To karty na „tak”. Dodajcie ich klucze.
slide-multiply-keys = To karty na „tak”. Pomnóżcie ich klucze.
slide-count-keys = Sekret: { entry.the }. Kształt mówi, ile razy liczyć klucz
slide-split = Teraz odwrotnie: gdzie trafi { $secret }?
slide-biggest-key = Jaki największy klucz się mieści? Ile zostaje?
slide-biggest-key-times = Jaki największy klucz się mieści? Ile razy? Ile zostaje?
slide-biggest-factor = Jaki największy klucz dzieli tę liczbę bez reszty? Podzielcie. Ile wychodzi?
slide-checks = Sekret: { entry.the }. Które symbole kart z kluczem są nieparzyste?
slide-checks-answer =
    { $count ->
        [0] Żaden, więc sekret nie trafia na karty kontrolne.
        [one] Tylko { $suits }, więc sekret trafia też na tę kartę kontrolną.
       *[other] { $suits }, więc sekret trafia też na te karty kontrolne.
    }
slide-lie = Kłamca mówi „tak” przy tych kartach. Gdzie skłamał?
slide-lie-answer = { $counts }: nieparzyste wskazują kartę <b>{ $suits }</b>.
slide-catch = Wykrywanie kłamstwa
slide-notation =
    { $kind ->
        [binary] Zapis liczb w systemie dwójkowym
       *[base] Zapis liczb w systemie o podstawie { $base }
        [code] Zapis liczb kodem
        [factors] Rozkład liczb na czynniki pierwsze
        [keys] Od liczb do kluczy i z powrotem
    }
slide-written =
    { $kind ->
        [binary] Dwójkowo
       *[base] Przy podstawie { $base }
        [code] Jej kod
        [factors] Rozkład
        [keys] Jej klucze
    }
slide-number = Liczba
slide-to-binary =
    Zróbcie kolumnę na każdy klucz, od największego. Wpiszcie 1, gdy go używacie, a 0, gdy nie.
slide-to-base =
    Każda kolumna jest warta { WORDS($base) } razy więcej niż sąsiednia po prawej. Wpiszcie, ile
    razy używacie każdej.
slide-small-base = Mała liczba { $base } u dołu to podstawa systemu.
slide-to-primes =
    Dzielcie przez najmniejszy dzielnik pierwszy, aż wyjdzie 1. Potem zgrupujcie równe czynniki:
    każda potęga to klucz.
slide-from-columns =
    Wpiszcie cyfry do kolumn, ostatnią po prawej. Pomnóżcie każdą przez wartość kolumny i dodajcie
    wyniki.
slide-from-primes =
    Mała liczba u góry mówi, ile jest takich czynników. Obliczcie każdą potęgę i pomnóżcie wyniki.
slide-reach = Jak daleko mogą sięgać karty?
slide-reach-how = Wypiszcie klucze nie większe od tej liczby. Każdy klucz to jedna karta.
slide-computers = Dlaczego komputery też tak robią
slide-computers-problem = Rysa na płycie albo zakłócenie na łączu może zmienić 1 w 0. To kłamstwo.
slide-computers-cure =
    Komputery wysyłają więc cyfry kontrolne, podobne do naszych kart kontrolnych. Nieparzyste wyniki
    wskazują złą cyfrę i można ją poprawić bez dopytywania.
slide-computers-credit = Richard Hamming opublikował ten pomysł w 1950 roku.

slide-build = Zróbcie własne karty
slide-build-split = Bierzcie kolejno liczby od 1 do { $last } i rozkładajcie każdą na klucze.
slide-build-write = Wpiszcie ją na karty tych kluczy. Niektóre pola mogą zostać puste.
slide-build-write-shapes = Wpiszcie ją na karty tych kluczy. Kształt mówi, ile razy użyto klucza.
slide-build-checks = Policzcie każdy symbol. Nieparzyście? Dopiszcie ją na jego kartę kontrolną.
slide-build-test = Pokażcie sztuczkę innej parze. Nie wychodzi? Znajdźcie błąd!
slide-yes-key = T
slide-no-key = N
