balanced-name = karty wagowe
balanced-sign =
    { $digit ->
        [1] dodaj klucz
       *[2] odejmij go
    }
balanced-balance =
    Paczka o masie { $secret } na wadze szalkowej, zrównoważona odważnikami: { $sum }.

balanced-weights =
    Wyobraź sobie, że klucze { $keys } to odważniki, a sekret to paczka na lewej szalce wagi.
    Odważnik po prawej liczy się <i>na plus</i>. Odważnik obok paczki liczy się <i>na minus</i>,
    jako <b>liczba ujemna</b>. Oto { $secret }:
balanced-shapes =
    Każdy odważnik ma swoją kartę, a kształt liczby mówi, na którą szalkę go położyć. Jeśli nie jest
    potrzebny, liczby nie ma na karcie. Dlatego liczba { $secret } jest { $where }.
balanced-tripling =
    Odważniki 1 i 3 zważą wszystko do 4. Następny może mieć aż 9, bo po odjęciu 4 wracamy do 5.
    Każdy klucz może więc być trzy razy większy od poprzedniego. Taki zapis liczb to <b>system
    trójkowy zrównoważony</b>.
balanced-last-key = Ten zestaw kończy się wcześniej, więc jako ostatni klucz wystarczy { $key }.
balanced-by-hand =
    Weź { cards } i w lewym górnym rogu każdej wpisz klucz: { $keys }. Złóż z kluczy każdą liczbę do
    { $max }. Wpisz ją na kartę każdego użytego klucza: w jednym kształcie, gdy go dodajesz, a w
    innym, gdy odejmujesz. Powinno wyjść tak:
balanced-slip =
    <b>Dodawanie zamiast odejmowania.</b> Wynik różni się wtedy od właściwego o podwojony klucz.
balanced-credit =
    Te klucze rozwiązują zagadkę o czterech odważnikach, które zważą wszystko od 1 do 40. Fibonacci
    podał ją w 1202 roku, a nosi ona imię Claude’a-Gasparda Bacheta, który wydał ją w XVII wieku.

balanced-flourish =
    Kto zna stare karty, doda twoje klucze i się pomyli. Pozwól mu spróbować, a potem podaj właściwy
    wynik.
balanced-script-mend-sum =
    Jeśli zła odpowiedź już padła, zapytaj o właściwą. Szukaj jej na kolejnych kartach i zatrzymaj
    się na tej, przy której widz się pomylił.

balanced-method-digits =
    Zacznij od największego klucza. Weź klucz każdej karty, na której jest { noun.chosen }:
    { $counts }.
balanced-method-digit =
    { $digit ->
        [1] dodaj go przy { hue.locative }
       *[2] odejmij go przy { hue.locative }
    }
balanced-young-add =
    Zacznij od największego klucza. Każdy klucz dodaj lub odejmij, jak każe kształt. Już znasz
    sekret!
balanced-young-why-keys =
    Każda liczba powstaje przez dodanie jednych kluczy i odjęcie innych. Kształty mówią których.
balanced-home-why-add =
    Klucze są jak odważniki na wadze. Każda liczba powstaje przez dodanie jednych i odjęcie innych,
    a kształty mówią których.

balanced-slide-weights = Klucze to odważniki na wadze
balanced-slide-pans = Odważnik obok paczki się odejmuje.
balanced-slide-add-keys = To karty na „tak”. Dodajcie lub odejmijcie każdy klucz.
balanced-slide-biggest-key =
    Zacznijcie od największego klucza. Użyjcie go tylko wtedy, gdy mniejsze razem nie wystarczą.
    Jeśli to za dużo, zostaje liczba ujemna, więc odejmijcie klucz.
balanced-table-take-away = Użyj
balanced-slide-notation =
    { $kind ->
        [keys] Od liczb do kluczy i z powrotem
       *[other] Zapis liczb znakami
    }
balanced-slide-written =
    { $kind ->
        [keys] Klucze
       *[other] Znaki
    }
balanced-slide-to-base = Zróbcie kolumnę dla każdego klucza.
balanced-slide-from-columns =
    Wpiszcie każdy znak pod jego kluczem, od największego, i obliczcie wynik.
balanced-slide-build-split = Złóżcie każdą liczbę od 1 do { $last }, dodając i odejmując klucze.
balanced-slide-build-write-shapes =
    Wpiszcie ją na kartę każdego klucza, w kształcie dodawania lub odejmowania.

balanced-pattern =
    Jeden kształt oznacza, że klucz karty się dodaje, a drugi, że odejmuje. Wynik to szukana liczba.
    Klucze rosną szybciej niż przy podwajaniu, bo małe mogą działać wstecz.
balanced-lesson-aim-most =
    { $level ->
        [starter] Większość składa liczbę, dodając jedne klucze i odejmując inne.
       *[core] Większość dodaje i odejmuje z przekroczeniem zera, by złożyć z kluczy dowolną liczbę.
        [extension] Większość zapisuje liczby dodatnie i ujemne w systemie trójkowym zrównoważonym.
    }
balanced-lesson-biggest-key =
    „Chcę odważyć { $secret }. Czy mniejsze odważniki wystarczą, czy potrzebuję tego? Czy to za
    dużo? O ile?”
balanced-lesson-apparatus =
    Użyjcie prawdziwej wagi i wież z klocków albo skaczcie po osi liczbowej sięgającej poniżej zera.
balanced-lesson-double-range =
    Jakie liczby ujemne da się złożyć z kluczy? (Przeciwne do tych z kart: wystarczy zmienić
    wszystkie znaki).
balanced-lesson-invent-keys =
    Czy inne cztery odważniki byłyby lepsze niż 1, 3, 9 i 27? (Nie. Każdy ma trzy miejsca, co daje
    81 układów: 40 dodatnich, 40 ujemnych i zero).
balanced-mistake =
    <b>„Nie wolno użyć klucza większego od liczby”.</b> Wolno, a potem trzeba się cofnąć: 2 to 3 −
    1.
balanced-second-mistake =
    <b>„−4 to więcej niż −1”.</b> Pokaż obie liczby na osi. −4 znaczy, że jesteśmy o 4 za daleko.
balanced-topics =
    Liczby ujemne; dodawanie i odejmowanie z przekroczeniem zera; potęgi trójki; równowaga
balanced-plenary-reach = Co zrobić, aby sztuczka sięgała dalej?
balanced-plenary-reach-any =
    Powyżej sumy kluczy potrzeba nowego. Może być o jeden większy od podwojonej sumy.
balanced-plenary-million = Ilu odważników trzeba, by zważyć wszystko do tysiąca?
    .answer = Siedmiu: 1, 3, 9, 27, 81, 243 i 729. Razem dają { GROUPED(1093) }.

balanced-worksheet-rule-add = Kształt liczby mówi, czy klucz karty dodać, czy odjąć.
balanced-worksheet-rule-biggest = Użyj klucza tylko wtedy, gdy mniejsze razem nie wystarczą.
balanced-worksheet-to-base =
    Zapisz <b>{ $secret }</b> znakami, po jednym na klucz, od największego: + to dodaj, − to
    odejmij, 0 to pomiń.
balanced-worksheet-to-ordinary = Która liczba ma znaki <b>{ $written }</b>?
balanced-puzzle-weights =
    Na lewej szalce leży paczka o masie <b>{ $secret }</b> g. Masz odważniki { $keys } g. Gdzie je
    położyć, by ją zrównoważyć?
    .answer =
        <b>{ $terms }</b>{"\u2003"}Po prawej: { $added }. { $count ->
            [0] Obok paczki nic.
           *[other] Obok paczki: { $taken }.
        }
balanced-puzzle-negative = Złóż <b>−{ $secret }</b> z kluczy, używając każdego najwyżej raz.
    .answer = <b>{ $opposite }</b>{"\u2003"}Zmień wszystkie znaki w { $terms }.
balanced-puzzle-heaviest =
    Masz <b>{ $count }</b> { $count ->
        [one] odważnik
        [few] odważniki
       *[many] odważników
    }: 1, 3, 9 i tak dalej, każdy trzy razy cięższy od poprzedniego. Jaką najcięższą paczkę
    zrównoważą?
    .answer = <b>{ $reach }</b>{"\u2003"}Dodaj wszystkie.
balanced-reason =
    { $level ->
        [starter] Nie ma klucza 2. Jak mimo to karty dają 2?
       *[core] Klucze 1 i 3 sięgają do 4. Wyjaśnij, dlaczego następnym może być 9, ale nie 10.
        [extension]
            Wyjaśnij, dlaczego <i>n</i> odważników nie zrównoważy więcej niż (3<sup><i>n</i></sup> −
            1) : 2 różnych paczek.
    }
    .answer =
        { $level ->
            [starter] Trzeba dodać 3 i odjąć 1.
           *[core] Trzeba teraz złożyć 5, a odjąć można najwyżej 4. 9 − 4 to 5, ale 10 − 4 to 6.
            [extension]
                Każdy ma trzy miejsca, więc układów jest 3<sup><i>n</i></sup>. Jeden daje zero, a
                reszta tworzy pary: dodatni z ujemnym.
        }
