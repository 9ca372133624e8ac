matchplan-lead =
    { $level ->
        [starter]
            Lekcja o resztach z dzielenia dla klas 1–3, z użyciem
            { WORDS($pairs, form: "genitive") } par kart.
       *[core]
            Lekcja o resztach z dzielenia dla klas 4–7, z użyciem
            { WORDS($pairs, form: "genitive") } par kart.
        [extension]
            Lekcja o resztach z dzielenia dla klasy 8 i szkół ponadpodstawowych, z użyciem
            { WORDS($pairs, form: "genitive") } par kart.
        [mixed]
            Lekcja o resztach z dzielenia dla klasy o zróżnicowanym poziomie, z użyciem
            { WORDS($pairs, form: "genitive") } par kart.
    }

matchplan-handling =
    Ułóż zakryte karty: po jednej z każdego rodzaju, a potem ich bliźniaczki w tej samej kolejności.
    Daj przełożyć talię. Zsuń górną połowę, a drugą odwróć i połóż obok, odkrytą. Przy każdej
    literze zaklęcia ktoś z klasy wybiera stos i przekłada jego wierzchnią kartę pod spód. Po każdym
    kroku (liczby liter podano niżej) odłóż obie wierzchnie karty.
matchplan-rule =
    Dwie ostatnie karty pasują, podobnie jak każda odłożona para. Każda liczba liter jest o jeden
    mniejsza od wielokrotności liczby kart, które są wtedy w stosie. Nic innego nie ma znaczenia.

matchplan-aim-most =
    { $level ->
        [starter] Większość liczy litery grupami i mówi, ile zostaje.
       *[other]
            Większość ustala na podstawie reszty, czy słowo działa, i układa działające zaklęcie.
    }
matchplan-aim-some =
    { $level ->
        [starter] Niektórzy układają działające zaklęcie.
       *[core] Niektórzy wyjaśniają, dlaczego wybór stosu nie ma znaczenia.
        [extension]
            Niektórzy dowodzą reguły i znajdują liczby liter dobre dla kilku wielkości stosu.
    }

matchplan-perform =
    Ułóż zestaw przed lekcją. Niech jedna osoba przełoży talię, a przy każdej literze pytaj kogoś
    innego.
    .said =
        „To wy o wszystkim decydujecie, ja nie zmieniam kolejności. Który stos: odkryty czy
        zakryty?”
matchplan-page-performs =
    Slajdy otwarte w przeglądarce mają karty widoczne dla wszystkich. Klikaj stos wskazany przez
    klasę.
matchplan-fewer-pairs = Do szukania reguły wystarczy pięć par, więc resztę trzeba odłożyć.
matchplan-give-out =
    Rozdaj małe karty. Uczniowie wycinają je, układają i raz wykonują sztuczkę według slajdów. Pytaj
    w tej kolejności i tylko w razie potrzeby:
matchplan-any-word =
    Czy zadziała każde słowo? Zacznijcie od swoich imion. Po nieudanej próbie ułóżcie karty od nowa.
matchplan-record =
    Jakie liczby liter działają przy { $pile } kartach w stosie? A przy mniejszych stosach?
matchplan-face-up = Rozłóżcie oba stosy tak, by widzieć karty. W czym są podobne?
matchplan-pattern =
    Ważna jest tylko liczba liter. Działa liczba o jeden mniejsza od wielkości stosu lub od dowolnej
    jej wielokrotności.
matchplan-how-many-moves = „Po ilu ruchach odstęp zniknie? Co będzie, jeśli nie przestaniemy?”
matchplan-remainder =
    { $level ->
        [starter]
            Policzcie litery długiego słowa grupami po { $pile }. Pełna grupa to okrążenie, które
            nic nie zmienia. Słowo działa, jeśli liczba pozostałych liter to { $left }.
       *[core]
            Pełne okrążenia nic nie zmieniają, więc ważna jest tylko reszta. Przy { $pile } kartach
            w stosie dzielimy liczbę liter przez { $pile }: reszta musi wynosić { $left }.
        [extension]
            Pełne okrążenia nic nie zmieniają, więc ważna jest tylko reszta. Przy { $pile } kartach
            w stosie musi wynosić { $left }. Podaj termin: liczba liter przystaje do −1 modulo
            wielkość
            stosu.
    }
matchplan-write-how =
    { $words ->
        [one]
            Uczniowie w dwójkach szukają słowa dla { WORDS($pairs, form: "genitive") } par kart i je
            sprawdzają.
       *[other]
            Uczniowie w dwójkach układają zaklęcie z { WORDS($words, form: "genitive") } słów dla
            { WORDS($pairs, form: "genitive") } par kart i pokazują sztuczkę sąsiadom. Liczą się
            litery, nie głoski: „sz” to dwie litery. Znaki interpunkcyjne się nie liczą.
    }
matchplan-bug =
    „Jeśli sztuczka nie wyjdzie, to świetnie: macie błąd do wytropienia. Które słowo zawiniło?”
matchplan-hand-out =
    Rozdaj karty pracy. Każda ma inne słowa i liczby, więc uczniowie mogą swobodnie omawiać sposoby.

matchplan-mistake-choice =
    <b>„To zależy od tego, który stos wybiorę”.</b> Niech uczniowie przeliterują całe słowo na
    jednym stosie, a potem całe na drugim.
matchplan-mistake-pile =
    <b>Liczenie wciąż dla tej samej liczby kart.</b> Po każdym słowie stosy tracą po karcie.
matchplan-mistake-deal =
    <b>Odliczanie górnej połowy po jednej karcie.</b> To odwraca kolejność. Trzeba ją zsunąć w
    całości.

matchplan-support-few = Użyjcie tylko dwóch lub trzech par i miejcie wszystkie karty na widoku.
matchplan-support-ring = Ułóżcie jeden stos w kółko i odliczajcie litery palcem, jak na zegarze.
matchplan-challenge-name = Ułóżcie zaklęcie ze swoim imieniem. W którym miejscu może ono stać?
matchplan-challenge-word =
    Jaka długość słowa, do dwunastu liter, pasuje do największej liczby różnych stosów? (Jedenaście,
    dla stosów po 2, 3, 4, 6 i 12 kart.)
matchplan-topics = Dzielenie z resztą; wielokrotności i dzielniki; stawianie hipotez i uzasadnianie
