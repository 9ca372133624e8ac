worksheet-box = ramka na klucz i jego liczby
worksheet-boxes = Ramka pod każdym z kluczy { $keys }.
worksheet-gap = luka

worksheet-range = Na naszych kartach są liczby od 1 do { $max }.
worksheet-even-suits =
    Gdy nikt nie kłamie, każdy symbol jest na parzystej liczbie kart na <i>„tak”</i>.
worksheet-keys =
    { $cards ->
        [one] Ich klucz to <b>{ $keys }</b>.
       *[other] Ich klucze to <b>{ $keys }</b>.
    }
worksheet-prime-keys = Ich klucze to liczby pierwsze i ich potęgi: <b>{ $keys }</b>.
worksheet-rule-shapes = Kształt mówi, ile razy policzyć klucz karty. Potem dodaj wyniki.
worksheet-rule-add =
    { $level ->
        [starter] Dodaj klucze kart na <i>„tak”</i>, a poznasz sekret.
       *[other] Każda liczba jest sumą kluczy kart, na których występuje.
    }
worksheet-rule-biggest =
    Rozkładając liczbę, zawsze bierz największy klucz, który się mieści.
worksheet-rule-multiply =
    { $level ->
        [starter] Pomnóż klucze kart na <i>„tak”</i>, a poznasz sekret.
       *[other]
            Liczba jest iloczynem kluczy swoich kart, po jednym kluczu na każdą liczbę pierwszą z
            rozkładu.
    }
worksheet-no-key = brak

worksheet-magician =
    { $level ->
        [starter] Zostań magikiem! { CAPITAL(noun.my) } jest tylko { $where }.
       *[other] { CAPITAL(noun.chosen) } jest tylko { $where }.
    }
worksheet-magician-shapes =
    { $level ->
        [starter] Zostań magikiem! { CAPITAL(noun.my) } jest tylko { $where }.
       *[other] { CAPITAL(noun.chosen) } jest tylko { $where }.
    }
worksheet-magician-suits =
    { $level ->
        [starter]
            Zostań magikiem! { CAPITAL(noun.my) } jest { $where }, ale na żadnej innej karcie z
            kluczem.
       *[other] { CAPITAL(noun.chosen) } jest { $where }, ale na żadnej innej karcie z kluczem.
    }
worksheet-what-is-it = { CAPITAL(noun.which) }?

worksheet-liar =
    Widz raz kłamie. Mówi „tak” przy kartach oznaczonych { $marked }, a przy pozostałych „nie”.
worksheet-which-lie = Przy której karcie skłamał?
worksheet-which-secret = { CAPITAL(noun.which) }?
worksheet-liar-working = Te symbole wypadają nieparzyście. Zatem { $sum }
worksheet-check-cards =
    { $level ->
        [starter]
            Spójrz na karty z jednym symbolem. Otocz kółkiem symbol każdej, na której { entry.is }
            { entry.the-bold }:
       *[other]
            Karty z jednym symbolem to karty kontrolne. Zakreśl symbol każdej, na której
            { entry.is } { entry.the-bold }:
    }
worksheet-odd-suits =
    Kłamca mówi „tak” przy kartach oznaczonych { $marked }. Zakreśl każdy symbol, który występuje
    nieparzystą liczbę razy:
worksheet-check-cards-working = Symbole nieparzyste na kartach z kluczem dla { $sum }
worksheet-odd-suits-working = Na kartach są: { $counts }.

worksheet-draw-shapes =
    W jakim kształcie { entry.is } { entry.the-bold } na każdej karcie? Narysuj go lub wstaw kreskę:
worksheet-has-shape = { $key }: { hue }
worksheet-has-dash = { $key }: kreska
worksheet-ring-keys =
    { $level ->
        [starter] Otocz kółkiem klucze kart, na których { entry.is } { entry.the-bold }:
       *[other] Zakreśl klucze kart, na których { entry.is } { entry.the-bold }:
    }
worksheet-write-keys = Wypisz klucze kart, na których { entry.is } { entry.the-bold }.

worksheet-to-code =
    Kod liczby ma po jednej cyfrze na kartę, od największego klucza: 1, gdy liczba jest na karcie, i
    0, gdy jej nie ma. Zapisz kod liczby <b>{ $secret }</b>.
worksheet-to-primes = Rozłóż <b>{ $secret }</b> na czynniki pierwsze. Gdzie się da, użyj potęg.
worksheet-to-binary = Zapisz <b>{ $secret }</b> w systemie dwójkowym.
worksheet-to-base = Zapisz <b>{ $secret }</b> w systemie o podstawie { $base }.
worksheet-to-large-base =
    Zapisz <b>{ $secret }</b> w systemie o podstawie { $base }. Cyfry większe od 9 oznacz literami
    (A to 10).
worksheet-from-code = Która liczba ma kod <b>{ $written }</b>?
worksheet-to-ordinary = Zapisz <b>{ $written }</b> jako zwykłą liczbę.

worksheet-gaps =
    { $level ->
        [starter] Kilka liczb zniknęło! Uzupełnij ten fragment karty z kluczem { $key }:
       *[other] Uzupełnij luki w tym fragmencie karty z kluczem { $key }:
    }
worksheet-gaps-in-shapes =
    { $level ->
        [starter] Uzupełnij luki. Każda z tych liczb jest w { hue.locative } na karcie { $key }:
       *[other]
            Uzupełnij luki. To kolejne liczby, które są w { hue.locative } na karcie z
            kluczem { $key }:
    }
worksheet-misprint =
    { $level ->
        [starter] Otocz kółkiem liczbę, której nie powinno być na karcie z kluczem { $key }:
       *[other] Zakreśl błędną liczbę w tym fragmencie karty z kluczem { $key }:
    }
worksheet-misprint-in-shapes =
    { $level ->
        [starter] Zaznacz liczbę, której nie ma w { hue.locative } na karcie { $key }:
       *[other]
            Zakreśl błąd wśród kolejnych liczb, które są w { hue.locative } na karcie z
            kluczem { $key }:
    }
worksheet-belongs = Jej miejsce jest { $where }.

worksheet-build =
    { $level ->
        [starter]
            Zrób własne karty. Wpisz każdą liczbę od { $from } do { $to } do wszystkich jej ramek.
       *[other]
            Zrób karty: wpisz każdą liczbę od { $from } do { $to } do wszystkich ramek, do których
            należy.
    }
worksheet-build-in-shapes =
    Zrób karty: wpisz każdą liczbę od { $from } do { $to } do wszystkich ramek, do których należy, i
    narysuj wokół niej jej kształt.
worksheet-head-the-boxes = Podpisuj ramki kluczami w miarę potrzeby.
worksheet-spare-boxes = Nie każda ramka się przyda.
worksheet-box-heading = Klucz { $key }
worksheet-box-answer = Klucz { $key }: <b>{ $numbers }</b>
worksheet-shape-box-answer = Klucz { $key }, { hue }: <b>{ $numbers }</b>

worksheet-how-many = Ile kart musi mieć zestaw taki jak nasz dla liczb do <b>{ $reach }</b>?
worksheet-how-many-binary =
    W innym, zwykłym zestawie klucze się podwajają: 1, 2, 4, 8 i tak dalej. Ile kart musi on mieć
    dla liczb do <b>{ $reach }</b>?
worksheet-no-empty-cards = Nie licz pustych kart.
worksheet-how-many-working = Klucze to { $keys }.
worksheet-best-base =
    Zwykłe karty „tak/nie” można zrobić przy dowolnej podstawie. W systemie dziesiątkowym kluczami
    byłyby liczby od 1 do 9, potem 10, 20, 30 i tak dalej. Ile kluczy potrzeba przy każdej z
    poniższych podstaw dla liczb do <b>{ $reach }</b>? Która jest najlepsza, czyli wymaga ich
    najmniej?
worksheet-base-label = Podstawa { $base }:
worksheet-best-label = Najlepsza:
worksheet-best-base-answer = <b>{ $counts }, podstawa 2</b>
worksheet-best-base-working = Klucze na kolejnych pozycjach: { $sums }.
