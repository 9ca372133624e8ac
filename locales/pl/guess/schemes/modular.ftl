modular-name = karty z resztami

modular-disguise =
    Każda karta potajemnie dzieli przez własną liczbę, a kształty to <b>reszty</b>. Jeśli reszty nie
    ma, liczby nie ma na karcie. Oto { $secret }:
modular-keys =
    Klucz kształtu daje na swojej karcie resztę tego kształtu, a na innych nie daje żadnej. Dodając
    klucze, ustawiasz więc każdą resztę, nie psując pozostałych. Liczba { $modulus } dzieli się
    przez dzielnik każdej karty, więc jej odjęcie też nie zmienia reszt:
modular-theorem =
    Żadne dwie liczby mniejsze od { $modulus } nie dają tych samych reszt, bo nasze dzielniki są
    względnie pierwsze. To <b>chińskie twierdzenie o resztach</b>.
modular-by-hand =
    Weź { cards } na klucze { $keys }. Podziel każdą liczbę do { $max } według pierwszej tabeli i
    wpisz ją w kształcie jej reszty. Klucz każdego kształtu wpisz jako pierwszy. Powinna wyjść druga
    tabela.
modular-slip = <b>Wynik jest za duży.</b> Czasem trzeba odjąć { $modulus } więcej niż raz.
modular-credit =
    Zagadka o szukaniu liczby z jej reszt pochodzi z <i>Sunzi Suanjing</i>, chińskiej księgi sprzed
    około 1500 lat. Ogólną metodę podał Qin Jiushao w 1247 roku.

modular-flourish =
    Możesz obejść się bez kart. Pytaj o resztę z dzielenia przez dzielnik każdej karty i dodawaj te
    same klucze.
modular-script-glimpse =
    Naucz się kluczy ze ściągawki, a wystarczy ci wiedzieć, którą kartę trzyma widz. Potem patrz mu
    w oczy.
modular-script-total =
    Sumuj na bieżąco i odejmuj { $modulus }, gdy tylko się da, aby suma była mała.
modular-script-mend-sum =
    Jeśli zła odpowiedź już padła, zapytaj o właściwą. Szukaj jej na kolejnych kartach i zatrzymaj
    się na tej, przy której widz się pomylił.

modular-method-digits =
    { $shown ->
       *[yes] Każdy kształt też ma klucz: to pierwsza liczba w tym kształcie na karcie.
        [no] Każdy kształt też ma klucz. W kolejności { $counts } są to: { $table }.
    } Dla każdej karty, na której jest { noun.chosen }, dodaj klucz podanego kształtu. Potem odejmuj
    { $modulus }, dopóki się da.
modular-method-digit = { hue }
modular-explain-add = Dodaj wartości odpowiedzi i odejmuj { $modulus }, dopóki się da:
modular-young-add =
    Każdy kształt też ma swój klucz. Znajdź w tabeli klucze kształtów widza i je dodaj. Odejmuj
    { $modulus }, dopóki się da. Już znasz sekret!
modular-young-why-keys =
    Każda karta dzieli liczbę na grupy, a kształt pokazuje, ile zostaje. Żadne dwie liczby nie mają
    tu tych samych reszt na wszystkich kartach.
modular-home-why-add =
    Każda karta dzieli przez własną liczbę, a kształt pokazuje resztę. Żadne dwie liczby mniejsze od
    { $modulus } nie dają tych samych reszt, a suma kluczy daje właśnie te podane.

modular-slide-keys = Każdy kształt na każdej karcie ma swój klucz
modular-slide-divisions = Każda karta to dzielenie
modular-slide-shapes = Kształt pokazuje <b>resztę</b>, czyli to, co zostaje. Oto klucze:
modular-slide-add-keys = Dodajcie klucze kształtów. Odejmujcie { $modulus }, dopóki się da.
modular-slide-biggest-key =
    Podzielcie i zapiszcie resztę. Jeśli jej nie ma, liczba nie trafia na tę kartę.
modular-table-still-to-make = Karta
modular-table-take-away = Dzielenie
modular-table-leaves = Reszta
modular-slide-notation =
    { $kind ->
        [keys] Od liczb do kluczy i z powrotem
       *[other] Zapis liczb resztami
    }
modular-slide-written =
    { $kind ->
        [keys] Klucze
       *[other] Reszty
    }
modular-slide-to-base = Zróbcie kolumnę dla każdej karty.
modular-slide-from-columns =
    Dodajcie klucze wszystkich reszt. Odejmujcie { $modulus }, dopóki się da.
modular-slide-build-split = Podzielcie każdą liczbę od 1 do { $last } według tabeli.
modular-slide-build-write-shapes =
    Wpiszcie ją w kształcie jej reszty. Jeśli reszty nie ma, pomińcie ją.

modular-pattern =
    Na każdej karcie brakuje wielokrotności jednej liczby, a kształty powtarzają się w kółko: to
    reszty. Liczby, które są tylko na jednej karcie, to klucze.
modular-lesson-aim-most =
    { $level ->
        [starter] Większość ustala, ile zostaje po podzieleniu liczby na grupy.
       *[core] Większość znajduje reszty liczby i odtwarza z nich tę liczbę.
        [extension]
            Większość formułuje chińskie twierdzenie o resztach i wyjaśnia, dlaczego psują je
            wspólne dzielniki.
    }
modular-lesson-rule-of-keys = Zapytaj, jaką resztę daje każdy klucz na pozostałych kartach.
modular-lesson-biggest-key =
    „Chcę umieścić na kartach { $secret }. Ile zostaje z dzielenia dla tej karty? Który to kształt?”
modular-lesson-apparatus = Daj uczniom żetony do dzielenia na równe grupy i tabliczkę mnożenia.
modular-lesson-double-range =
    Znajdź klucze kart dzielących przez 2 i przez 7. (7 oraz 8, 2, 10, 4, 12 i 6).
modular-lesson-invent-keys =
    Dodaj dwie liczby. Co się dzieje z ich resztami? (Też się dodają, a po dojściu do dzielnika
    zaczynają od nowa).
modular-mistake = <b>Podawanie ilorazu zamiast reszty.</b> Zapytaj: „Ile zostaje?”
modular-second-mistake =
    <b>„Więcej kart zawsze sięga dalej”.</b> Karta dzieląca przez 2 nic nie wnosi obok dzielącej
    przez 4.
modular-topics =
    Dzielenie z resztą; wielokrotności i wspólne dzielniki; chińskie twierdzenie o resztach
modular-plenary-reach = Co zrobić, aby sztuczka sięgała dalej?
modular-plenary-reach-any =
    Przy { $modulus } reszty zaczynają się od nowa. Potrzeba kolejnej karty, z dzielnikiem względnie
    pierwszym z pozostałymi.
modular-plenary-million =
    Zagadka Sunzi: gdy liczyć trójkami, zostają 2, piątkami – 3, a siódemkami – 2. Ile jest rzeczy?
    .answer = 23. Pasuje też 128 i każda liczba o kolejne 105 większa.

modular-worksheet-rule-add = Dodaj klucze kształtów liczby i odejmuj { $modulus }, dopóki się da.
modular-worksheet-rule-biggest = Aby znaleźć jej kształty, dziel i zapisuj reszty.
modular-worksheet-to-base = Zapisz reszty liczby <b>{ $secret }</b> w kolejności kart.
modular-worksheet-to-ordinary = Która liczba mniejsza od { $modulus } ma reszty <b>{ $written }</b>?
modular-clue = po { $divisor } daje resztę { $remainder }
modular-puzzle-sweets =
    Cukierków mam mniej niż { $modulus }. Podział na grupy { $clues }. Ile ich mam?
    .answer = <b>{ $secret }</b>{"\u2003"}{ $sum }
modular-puzzle-next =
    Jaka jest następna po <b>{ $secret }</b> liczba, która daje wszystkie te same reszty?
    .answer = <b>{ $next }</b>{"\u2003"}Reszty powtarzają się co { $modulus }.
modular-puzzle-shared =
    Dwie karty dzielą przez <b>{ $first }</b> i przez <b>{ $second }</b>. Jakiej najmniejszej liczby
    nie ma na żadnej z nich?
    .answer = <b>{ $least }</b>{"\u2003"}To mniej niż iloczyn, bo liczby mają wspólny dzielnik.
modular-reason =
    { $level ->
        [starter] Wybierz kartę. Co łączy liczby, których na niej brakuje?
       *[core] Wyjaśnij, dlaczego { $modulus } nie może być sekretem przy tych kartach.
        [extension]
            Udowodnij, że żadne dwie liczby mniejsze od { $modulus } nie dają tych samych reszt.
    }
    .answer =
        { $level ->
            [starter] Wszystkie są wielokrotnościami jednej liczby.
           *[core] Na żadnej karcie nie daje reszty, więc na żadnej jej nie ma, tak jak zera.
            [extension]
                Ich różnica nie dawałaby reszty na żadnej karcie. Dzielniki są względnie pierwsze,
                więc byłaby wielokrotnością { $modulus }, a to za dużo.
        }
