base-name = karty o podstawie { $base }

base-ordinary =
    W zwykłym zapisie każda pozycja jest warta dziesięć razy więcej niż sąsiednia po prawej.
base-ten =
    Dlatego mówimy o systemie <b>o podstawie 10</b>, a te karty po prostu pytają widza o cyfry. Oto
    { $secret }:
base-other =
    Dziesiątka nie jest wyjątkowa. W systemie <b>o podstawie { $base }</b> każda pozycja jest warta
    { WORDS($base) } razy więcej niż sąsiednia, a używa się cyfr od 0 do { $top }.
base-letters =
    { $base ->
        [11] Cyfra musi być jednym znakiem, więc pomagają litery: A to 10.
        [12] Cyfra musi być jednym znakiem, więc pomagają litery: A to 10, B to 11.
       *[other] Cyfra musi być jednym znakiem, więc pomagają litery: A to 10, B to 11 i tak dalej.
    }
base-here-is = Oto liczba { $secret }, zapisywana jako { $numeral }:
base-one-question =
    Każda karta zadaje jedno pytanie, na przykład: „Czy cyfrą jedności jest 1?” Jej klucz to ta
    cyfra pomnożona przez wartość pozycji. Dlatego liczba { $secret } jest { $where }, a dodawanie
    kluczy odtwarza ją pozycja po pozycji.
base-why-so-many =
    Dlaczego { WORDS($top, form: "feminine") } { $top ->
        [one] karta
        [few] karty
       *[many] kart
    } na pozycję?
base-card-for-each-digit =
    Na jednej pozycji może stać jedna z { WORDS($base, form: "genitive") } cyfr, a przy karcie mówi
    się tylko „tak” lub „nie”. Każda cyfra dostaje więc własną kartę, oprócz 0, które jej
    nie potrzebuje: jeśli widz powie „nie” przy wszystkich kartach danej pozycji, musi tam stać 0.
    Liczba kart na pozycję to zatem { $base } − 1 = { $top } i pada wśród nich najwyżej jedno „tak”.
base-empty-cards =
    Ten zestaw kończy się na { $max }, więc niektóre karty najwyższej pozycji byłyby puste. Dlatego
    je pominięto.
base-place-worth = Wartość pozycji
base-keys-of-place = Klucze jej kart
base-three-names =
    Przy podstawie 3 dwie karty jednej pozycji często nazywa się <b>A</b> (cyfra 1) i <b>B</b>
    (cyfra 2). Karta 1A ma więc klucz 1, karta 1B klucz 2, karta 3A klucz 3 i tak dalej. Przy takich
    nazwach liczba { $secret } jest na { $names }.

base-by-hand-split = Rozłóż każdą liczbę do { $max } na wielokrotność liczby { $base } i resztę.
base-by-hand-write =
    Wpisz liczbę na kartę każdej z tych części, chyba że część wynosi 0. Powinno wyjść tak:
base-try-slip =
    Widz mówi „tak” przy karcie z kluczem 1 i przy karcie z kluczem 2. Skąd wiesz, że się pomylił?
    .answer = Obie karty pytają o cyfrę jedności, a ta nie może być naraz równa 1 i 2.
base-try-expand = Zapisz { $secret } jako sumę cyfr pomnożonych przez wartości ich pozycji.
    .answer = { $secret } = { $expansion }.
base-try-convert = Zapisz { $secret } w systemie o podstawie { $base }.
    .answer = { $numeral }, bo { $secret } = { $expansion }.
base-try-binary =
    Zestaw dwójkowy ma klucze 1, 2, 4, 8 i tak dalej. Ile miałby kart, gdyby sięgał do { $max }? Czy
    to mniej niż w tym zestawie?
    .answer =
        { $fewer ->
           *[yes]
                { CAPITAL(WORDS($binary, form: "feminine")) }, czyli mniej, bo ten zestaw ma
                { cards }. Żaden system nie wymaga mniej kart niż dwójkowy.
            [no]
                { CAPITAL(WORDS($binary, form: "feminine")) }, czyli tyle samo, co w tym zestawie.
                Żaden system nie wymaga mniej kart niż dwójkowy.
        }
base-slip = <b>Dwa „tak” na jednej pozycji.</b> To niemożliwe, więc pokaż obie karty jeszcze raz.
base-credit =
    Tradycyjne karty są dwójkowe. Guglielmo Vesco w artykule <i>Guess my number! From binary magic
    to general bases</i> (arXiv:2510.01844) opisuje sztuczkę dla dowolnej podstawy i oblicza, ilu
    kart każda wymaga.

base-flourish =
    Karty tworzą rodziny, po jednej na pozycję: { $families }. Sekret jest najwyżej na jednej karcie
    z rodziny. Trzymaj je po kolei, a gdy padnie „tak”, unoś pozostałe karty tej rodziny ze słowami:
    <i>„Nic nie mów. Na tej nie ma, prawda?”</i> Zawsze masz rację.

base-pattern =
    Suma kluczy kart na <i>„tak”</i> to szukana liczba. Karty tworzą rodziny po
    { WORDS($top, form: "feminine") }, jedną na każdą pozycję w systemie o podstawie { $base }, i
    żadna liczba nie jest na dwóch kartach z jednej rodziny.
base-mistake-any-keys =
    <b>„Wystarczą dowolne klucze o dobrej sumie”.</b> Z każdej pozycji wolno wziąć tylko jeden
    klucz. Niech uczniowie zaczynają od największego, który się mieści.
base-mistake-digit =
    <b>Używanie { $base } jako cyfry.</b> Przy podstawie { $base } tyle jednostek jednej pozycji
    tworzy jednostkę następnej.
base-mistake-zeros = <b>Gubienie zer.</b> Pozycja bez żadnego „tak” też musi mieć w zapisie swoje 0.
base-topics =
    { $base ->
        [10] Dziesiątkowy system pozycyjny; potęgi dziesięciu; dzielenie z resztą
       *[other] Systemy pozycyjne o podstawach { $base } i 10; potęgi; dzielenie z resztą
    }
base-reason =
    { $level ->
        [starter] Spójrz na kartę z kluczem 1. Jak z jednej jej liczby otrzymać następną?
       *[core]
            Żadna liczba nie jest naraz na karcie z kluczem 1 i na karcie z kluczem 2. Wyjaśnij
            dlaczego.
        [extension]
            Wyjaśnij, dlaczego podstawa <i>b</i> wymaga <i>b</i> − 1 kart na pozycję, a nie
            <i>b</i>.
    }
    .answer =
        { $level ->
            [starter] Trzeba dodać { $base }.
           *[core]
                Są na nich liczby dające resztę 1 oraz liczby dające resztę 2 z dzielenia przez
                { $base }. Żadna liczba nie daje obu reszt.
            [extension]
                Każda cyfra od 1 do <i>b</i> − 1 potrzebuje własnego „tak”. Cyfra 0 nie potrzebuje
                karty, bo wskazuje ją „nie” przy wszystkich pozostałych.
        }
