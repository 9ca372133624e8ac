prime-name = karty liczb pierwszych

prime-blocks =
    <b>Liczba pierwsza</b> to liczba naturalna większa od 1, która dzieli się tylko przez 1 i przez
    samą siebie. Liczby pierwsze są jak klocki: każda liczba naturalna większa od 1 jest
    pierwsza albo jest iloczynem liczb pierwszych, i to <i>na dokładnie jeden sposób</i>, jeśli
    pominąć kolejność. To <b>jednoznaczność rozkładu na czynniki pierwsze</b>. Na przykład:
prime-by-itself = { $secret } to liczba pierwsza, czyli pojedynczy klocek.
prime-pieces =
    Najpierw pomnóż jednakowe klocki, tak by 2 · 2 było jedną częścią, 4. Te części to klucze, więc
    liczba { $secret } jest { $where }. Żadna inna nie ma dokładnie tych części, a ich iloczyn ją
    odtwarza.
prime-powers = Dlaczego potęgi liczb pierwszych mają własne karty
prime-exact-power =
    Załóżmy, że każda liczba pierwsza ma tylko jedną kartę, ze wszystkimi swoimi wielokrotnościami.
    Wtedy 2 i 2<sup>2</sup> miałyby te same odpowiedzi i nie dałoby się ich rozróżnić. Trzeba
    wiedzieć, <i>ile razy</i> występuje każdy czynnik. Dlatego każda potęga liczby pierwszej ma
    kartę, a liczba trafia na kartę dokładnie tej potęgi, którą ma w rozkładzie.
prime-twelve =
    Na przykład 12 = 2<sup>2</sup> · 3 jest { $where }, a nie na karcie 2, choć jest parzysta.
prime-no-card = Liczba spoza kart
prime-one =
    Liczba 1 nie ma czynników pierwszych, więc nigdzie nie występuje. Jeśli widz przy każdej karcie
    mówi „nie”, jego sekret to 1.
prime-nobody = Dlaczego nikt tego nie pokazuje
prime-never-run-out =
    Każda liczba pierwsza potrzebuje karty, a jest ich nieskończenie wiele.
prime-against-binary =
    { $fewer ->
       *[yes]
            Aby sięgnąć do { $max }, ten zestaw potrzebuje { cards.genitive }, a dwójkowy tylko
            { WORDS($binary, form: "genitive") }.
        [no]
            Aby sięgnąć do { $max }, ten zestaw potrzebuje { cards.genitive }, a większy zakres
            wymaga ich znacznie więcej.
    }
prime-lone-cards =
    { $cards ->
        [one] Co więcej, jedna karta ma
        [few] Co więcej, { cards } mają
       *[many] Co więcej, { cards } ma
    } tylko jedną liczbę, a pytanie „Czy to { $key }?” trudno nazwać czytaniem w myślach.
prime-poor-magic = Magia z tego marna, ale świetnie widać, jak są zbudowane liczby.

prime-by-hand-take =
    Weź po karcie na każdą liczbę pierwszą i potęgę liczby pierwszej do { $max }: { $keys }.
prime-by-hand-split =
    Pomiń 1. Każdą inną liczbę rozłóż na czynniki pierwsze, a jednakowe czynniki z powrotem pomnóż.
prime-by-hand-write = Wpisz liczbę na kartę każdej jej części. Powinno wyjść tak:
prime-try-both = Czy jakaś liczba może być naraz na karcie 2 i na karcie 4?
    .answer =
        Nie. Pierwsza oznacza, że czynnik 2 występuje dokładnie raz, a druga, że dokładnie dwa razy.
prime-try-one-card = Które liczby są na dokładnie jednej karcie?
    .answer = Same klucze: liczby pierwsze i ich potęgi.
prime-try-most = Ile najwięcej kart może zawierać tę samą liczbę? Znajdź najmniejszą taką liczbę.
    .answer = { CAPITAL(WORDS($key-count, form: "feminine")) }. Najmniejsza to { $sum }.
prime-slip-added = <b>Dodawanie zamiast mnożenia.</b> Klucze tych kart się mnoży.
prime-slip-divide =
    <b>Widz odpowiadał na pytanie „Czy się dzieli?”</b> Ma szukać swojej liczby na karcie, a nie
    liczyć.
prime-credit =
    Własności liczb pierwszych, na których opierają się te karty, są już w <i>Elementach</i>
    Euklidesa, z około 300 roku p.n.e. Carl Friedrich Gauss sformułował i udowodnił jednoznaczność
    rozkładu w 1801 roku. Karty są wzorowane na starej sztuczce dwójkowej, której autora nie znamy.

prime-flourish =
    Nikt nie wytrzyma oglądania { cards.genitive } po kolei. Rozłóż je na stole albo rozdaj
    publiczności i poproś tylko o te, na których jest { noun.chosen }. Ich liczba to najwyżej
    { WORDS($most) }. Jeśli nie znajdzie się żadna, odpowiedź to { entry.the } i masz gotowy cud.

prime-pattern =
    Klucze to liczby pierwsze i ich potęgi, a iloczyn kluczy kart na <i>„tak”</i> to szukana liczba.
    Każda liczba na karcie jest wielokrotnością jej klucza, ale nie każda wielokrotność tam jest.
prime-mistake-even =
    <b>„Każda liczba parzysta jest na karcie 2”.</b> Są tam tylko te z dokładnie jednym czynnikiem
    2. Zapytaj, gdzie się podziało 4.
prime-mistake-one =
    <b>„1 to liczba pierwsza”.</b> Wtedy można by jej użyć dowolnie wiele razy i rozkład nie byłby
    jednoznaczny.
prime-mistake-power =
    <b>„2<sup>3</sup> to 6”.</b> Przed użyciem potęg wypisujcie wszystkie czynniki.
prime-topics =
    Dzielniki, wielokrotności i liczby pierwsze; rozkład na czynniki pierwsze i zapis potęgowy
prime-reason =
    { $level ->
        [starter]
            Spójrz na kartę, na której jest więcej niż jedna liczba. Co łączy jej liczby z kluczem?
       *[core] 4 nie jest liczbą pierwszą. Wyjaśnij, dlaczego potrzebuje własnej karty.
        [extension]
            Wyjaśnij, dlaczego żaden skończony zestaw takich kart nie obejmie wszystkich liczb
            naturalnych.
    }
    .answer =
        { $level ->
            [starter] Wszystkie dzielą się przez klucz.
           *[core]
                Bez niej 2 i 4 miałyby te same odpowiedzi. Trzeba wiedzieć, ile razy występuje każdy
                czynnik pierwszy.
            [extension]
                Każda liczba pierwsza jest tylko na własnej karcie, więc każda wymaga nowej, a liczb
                pierwszych jest nieskończenie wiele.
        }
