binary-name = karty dwójkowe

binary-keys =
    { $cards ->
        [1] Jedyny klucz to tutaj 1. W większym zestawie kolejne klucze powstają przez podwajanie.
       *[other] Spójrz na klucze: { $keys }. Każdy jest dwa razy większy od poprzedniego.
    }
binary-powers =
    Takie liczby to <b>potęgi dwójki</b>. Mają szczególny talent: każdą dodatnią liczbę naturalną
    można z nich złożyć przez dodawanie, bez powtórzeń, <i>na dokładnie jeden sposób</i>.
binary-ingredients =
    Liczba trafia na kartę wtedy, gdy potrzebuje jej klucza. Odpowiadając, widz podaje ci więc
    składniki swojej liczby, a ty je tylko dodajesz.
binary-to-binary = Ze zwykłego zapisu na dwójkowy
binary-take-away =
    Aby znaleźć składniki liczby { $secret }, odejmuj za każdym razem największy klucz, który się
    mieści:
binary-no-choice =
    Nigdy nie masz wyboru. Wszystkie klucze mniejsze od danego dają razem o jeden mniej niż on, więc
    jeśli pominiesz klucz, który się mieści, mniejsze tego nie nadrobią.
binary-write =
    Teraz zapisz 1 za każdy użyty klucz i 0 za każdy nieużyty, od największego. To { $secret } w
    <b>systemie dwójkowym</b>, czyli o podstawie 2. Działa on jak zwykły zapis, tylko każda pozycja
    jest warta nie dziesięć, lecz dwa razy więcej niż sąsiednia po prawej:
binary-add-places = Dodaj wartości pozycji, na których stoi 1. Mała cyfra 2 oznacza zapis dwójkowy:
binary-spelt-out =
    Właśnie tę sumę obliczasz w sztuczce. Każde „tak” to 1, a każde „nie” to 0, więc widz, nic o tym
    nie wiedząc, dyktuje ci swój sekret dwójkowo. Tak zapisują liczby komputery.

binary-by-hand = Każdą liczbę do { $max } przedstaw jako sumę kluczy, żadnego nie powtarzając.
binary-try-odd = Spójrz na kartę z kluczem 1. Co łączy jej liczby i dlaczego?
    .answer =
        Wszystkie są nieparzyste. Każda większa potęga dwójki jest parzysta, więc liczby
        nieparzystej nie da się złożyć bez klucza 1.
binary-try-fewer =
    Czy jakakolwiek sztuczka pozwoli odgadnąć liczbę od 1 do { $reach }, jeśli masz tylko { cards }
    oraz odpowiedzi „tak” i „nie”?
    .answer =
        Nie. Każda karta podwaja liczbę układów odpowiedzi, więc układów jest tylko
        2<sup>{ $cards }</sup> = { $ways }. Niektóre liczby musiałyby mieć ten sam.
binary-slip =
    <b>Do sumy trafiło „nie”.</b> Odkładaj karty na <i>„tak”</i> osobno. Jeśli wynik różni się
    dokładnie o któryś klucz, winna jest ta karta.
binary-credit =
    Gottfried Leibniz opublikował opis arytmetyki dwójkowej w 1703 roku. Sztuczka wciąż ma widzów:
    Giuseppe Polone pokazuje ją na ulicach Neapolu, z kartami do 60.

binary-flourish =
    Wiele osób zna te karty z dziecięcych zestawów magika i tylko czeka, aż zerkniesz w róg. Nie daj
    się więc na tym przyłapać. { $subject ->
        [day] Wręcz widzowi { cards } z dniami, bez kart miesięcy,
       *[other] Wręcz widzowi wszystkie karty,
    } poproś o zwrot tych, na których { noun.chosen } <i>nie występuje</i>, i odejmij ich klucze od
    { $total }. Wygląda to tak, jakby wystarczały ci karty, które nic nie mówią.

binary-pattern =
    Klucze podwajają się z karty na kartę, a suma kluczy kart na <i>„tak”</i> to szukana liczba. Na
    każdej karcie liczby idą seriami o długości klucza, z równie długimi przerwami.
binary-mistake-twos =
    <b>„Klucze rosną o dwa”.</b> Po 4 uczniowie spodziewają się 6. Poproś, by złożyli 6 z kluczy,
    które już mają, a potem znaleźli pierwszą liczbę, której złożyć się nie da.
binary-mistake-twice =
    <b>„Mogę użyć klucza dwa razy”.</b> Każda karta to jedna odpowiedź. Dwa jednakowe klucze można
    wymienić na następny.
binary-mistake-ten =
    <b>Czytanie dwójkowego 10 jako „dziesięć”.</b> Mów „jeden, zero” i zapisuj wartości pozycji nad
    cyframi.
binary-topics = Zapis pozycyjny, potęgi dwójki i system dwójkowy; reprezentacja danych w komputerze
binary-reason =
    { $level ->
        [starter] Spójrz na klucze. Jak z jednego klucza otrzymać następny?
       *[core] Każda liczba na karcie z kluczem 1 jest nieparzysta. Wyjaśnij dlaczego.
        [extension] Udowodnij, że dwa różne zbiory kluczy nigdy nie mają tej samej sumy.
    }
    .answer =
        { $level ->
            [starter] Trzeba go podwoić.
           *[core]
                Pozostałe klucze są parzyste, więc ich suma też. Liczba jest nieparzysta dokładnie
                wtedy, gdy używa klucza 1.
            [extension]
                Weźmy największy klucz, który należy tylko do jednego ze zbiorów. Wszystkie mniejsze
                klucze dają razem o jeden mniej, więc drugi zbiór nie nadrobi różnicy.
        }
