match-trick-name = Dwie ostatnie karty pasują
match-lead = Widz o wszystkim decyduje, a karty i tak łączą się w pary.

match-effect = Efekt
match-two-piles =
    Na stole leżą dwa stosy po { WORDS($pairs, form: "feminine") } { $pairs ->
        [one] karcie
        [few] karty
       *[many] kart
    }. Widz literuje zaklęcie i przy każdej literze miesza dowolny stos, a karty odkłada się po
    dwie. Dwie ostatnie pasują do siebie. Potem odkrywasz pozostałe i pasuje <i>każda</i> para.
    Zaklęcie brzmi:

match-cards = Karty
match-back = zakryta karta
match-mates =
    Potrzebujesz po dwie z każdego rodzaju, wszystkie z takim samym rewersem. Dwie pasujące karty to
    <b>bliźniaczki</b>.

match-perform = Jak pokazać sztuczkę
match-pictures = Na rysunkach wierzchnia karta jest po lewej, a wszystkie karty są widoczne.
match-save-room =
    Dla oszczędności miejsca użyto tylko { WORDS($pairs, form: "genitive") } par i zaklęcia
    { $phrase }.
match-stack =
    <b>Ułóż karty</b> po kryjomu, zakryte: po jednej z każdego rodzaju, a potem ich bliźniaczki w
    tej samej kolejności:
match-cut =
    <b>Daj widzowi przełożyć talię</b>, ile razy zechce, ale bez tasowania. Po jednym przełożeniu
    może być tak:
match-split =
    <b>Podziel talię.</b> Zsuń górną połowę, nie zmieniając kolejności, i połóż ją zakrytą. Drugą
    połowę odwróć i połóż obok, odkrytą:
match-spell-word = <b>Przeliteruj pierwsze słowo.</b>
match-spell-line = <b>Przeliteruj pierwsze słowo lub wers.</b>
match-each-letter =
    Przy każdej literze widz wybiera stos i przekłada jego wierzchnią kartę pod spód. Dwuznaki, jak
    „sz” i „rz”, to dwie litery.
match-suppose =
    { $up ->
        [0]
            Załóżmy, że literując „<bdi>{ $step }</bdi>”, widz przy jednej literze wybiera stos
            zakryty:
       *[other]
            Załóżmy, że literując „<bdi>{ $step }</bdi>”, widz wybiera stos zakryty { $down ->
                [one] raz
               *[other] { WORDS($down) } razy
            }, a odkryty { $up ->
                [one] raz
               *[other] { WORDS($up) } razy
            }:
    }
match-set-aside = <b>Odłóż razem obie wierzchnie karty</b>, nie pokazując zakrytej:
match-finish =
    { $pairs ->
        [2]
            <b>Zostaje po jednej karcie</b> w każdym stosie. Odkryj zakrytą: pasują. Daj widzowi
            ochłonąć, a potem pokaż drugą parę.
       *[other]
            <b>Rób tak dalej</b>, aż w każdym stosie zostanie jedna karta. Odkryj zakrytą: pasują.
            Daj widzowi ochłonąć, a potem pokaż pozostałe pary.
    }
match-row-down = Stos zakryty
match-row-up = Stos odkryty
match-row-aside = Odłożone

match-why = Dlaczego to działa
match-ring =
    <b>Przełożenie talii nie zmienia nic ważnego.</b> Wyobraź sobie talię zwiniętą w pierścień.
    Każda karta leży naprzeciw swojej bliźniaczki, a przełożenie tylko obraca pierścień. Obie połowy
    mają więc zawsze te same rodzaje kart w tej samej kolejności.
match-mirror =
    <b>Odwrócenie stosu odwraca kolejność.</b> Teraz stosy są swoimi lustrzanymi odbiciami:
    wierzchnia karta jednego jest bliźniaczką spodniej karty drugiego.
match-cards-above =
    Przy { WORDS($pairs, form: "genitive") } kartach w stosie ta bliźniaczka ma nad sobą { $gap ->
        [one] jedną kartę
        [few] { WORDS($gap, form: "feminine") } karty
       *[many] { WORDS($gap) } kart
    }.
match-no-choice =
    <b>Wybór jest pozorny.</b> Obserwuj bliźniaczkę wierzchniej karty stosu zakrytego. Po ruchu w
    stosie odkrytym przesuwa się ona o jedno miejsce w górę. Po ruchu w stosie zakrytym na wierzchu
    jest nowa karta, której bliźniaczka leży o jedno miejsce wyżej niż poprzednia. Tak czy inaczej,
    odstęp maleje o jeden.
match-gap-gone =
    { $gap ->
        [one] Po jednym ruchu znika i na wierzchu leżą bliźniaczki.
       *[other] Po { WORDS($gap, form: "genitive") } ruchach znika i na wierzchu leżą bliźniaczki.
    }
match-rule =
    Gdy je odłożysz, stosy znów są swoimi odbiciami, tylko o kartę mniejszymi. Stosy po <i>N</i>
    kart wymagają więc <i>N</i> − 1 liter. Kolejne <i>N</i> ruchów to jedno pełne okrążenie, więc
    równie dobre jest 2<i>N</i> − 1 lub 3<i>N</i> − 1 liter:
match-pile-size = Kart w stosie
match-letters-that-work = Dobre liczby liter
match-our-phrase = Nasze zaklęcie

match-write = Ułóż własne zaklęcie
match-try-eleven = Dla jakich wielkości stosu nadaje się słowo z jedenastu liter?
    .answer =
        { $piles }. Dodaj jeden do liczby liter: 11 + 1 = 12. Dobry jest każdy stos, którego liczba
        kart jest dzielnikiem 12.
match-try-mend =
    Ktoś próbuje zaklęcia „{ $phrase }” dla { WORDS($pairs, form: "genitive") } par. Które słowo
    zawodzi? Popraw je.
    .answer =
        Słowo { $word } ma { $letters } { $letters ->
            [one] literę
            [few] litery
           *[many] liter
        }, a przy { $pile } kartach w stosie dobre liczby to { $counts } i tak dalej. Wystarczy
        dowolne słowo takiej długości.
match-try-own =
    Ułóż własne zaklęcie dla pięciu par. Długość każdego z czterech słów dobierz z tabeli, a potem
    sprawdź zaklęcie na kartach.
    .answer = Jest ich wiele. Oto dwa: { $phrases }
match-try-whole-deck =
    Pełna talia kart do gry to 26 par. Ile najmniej liter może mieć pierwszy krok? A całe zaklęcie?
    .answer =
        Pierwszy krok ma 25 liter, więc musi to być wers z kilku słów. Razem 25 + 24 + … + 1 = 325.

match-credit-heading = Skąd się to wzięło
match-credit =
    Sztuczkę wymyślił Howard Adams i opublikował ją w <i>OICUFESP</i> w 1984 roku. Martin Gardner
    opisał ją w czasopiśmie <i>GAMES</i> w lutym 2010 roku i zachęcił czytelników do szukania zaklęć
    dla większych zestawów, a nawet dla całej talii.
match-answers = Odpowiedzi
