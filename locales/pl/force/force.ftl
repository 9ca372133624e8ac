force-name = Szczęśliwa suma
force-lead = Widz swobodnie wybiera liczby, a ich suma zgadza się z twoją przepowiednią.
force-effect =
    Kładziesz na stole złożoną przepowiednię. Widz zakreśla w tabeli { $side } { $side ->
        [few] dowolnie wybrane liczby
       *[many] dowolnie wybranych liczb
    } i je dodaje. Wychodzi { $total }, tak jak w przepowiedni.
force-invite = Wybierz dowolne liczby. Ich suma jest już przepowiedziana.
force-rule =
    Każda liczba w tabeli to suma ukrytej liczby jej wiersza i ukrytej liczby jej kolumny. Kółka
    obejmują po jednej liczbie z każdego wiersza i każdej kolumny.
force-why =
    To tabela dodawania z wymazanymi nagłówkami. Kółka trafiają raz w każdy wiersz i każdą kolumnę,
    więc zawsze dają sumę ukrytych nagłówków.
force-credit =
    Walter Gibson opublikował ten pomysł w 1938 roku, a Maurice Kraitchik w 1942. Martin Gardner
    rozsławił go w 1957.

force-step-predict =
    Zapisz { $total } na kartce lub weź wydrukowaną przepowiednię. Złóż ją i zostaw na widoku.
force-step-ring = Niech widz zakreśli dowolną liczbę i skreśli pozostałe w jej wierszu i kolumnie.
force-step-repeat =
    Widz robi to samo z dowolną liczbą jeszcze niezakreśloną i nieskreśloną, aż będzie mieć { $side } { $side ->
        [few] kółka
       *[many] kółek
    }.
force-step-add = Widz dodaje liczby w kółkach, a potem otwiera przepowiednię.
force-on-card =
    Weź w kółko dowolną liczbę. Skreśl resztę jej wiersza i kolumny. Powtarzaj do końca i dodaj
    liczby w kółkach.
force-foretold = Suma twoich liczb wyniesie
force-about = Tabele liczb
force-figure-rows = Tabela o wierszach: { $rows }
force-secret = <b>Sekret.</b> Suma to zawsze { $total }, więc zapisz ją przed pokazem.
force-home = Przepisuj tabelę do każdego pokazu albo zamiast kółek używaj żetonów.

force-patter-open = „Ta kartka czeka tu od dawna, z moją notatką w środku. Już jej nie dotknę”.
force-patter-choose =
    „Zakreśl dowolną liczbę. Na pewno? Możesz zmienić zdanie. Potem jej wiersz i kolumna przepadną
    na zawsze”.
force-patter-last =
    Na ostatnie kółko zostaje tylko jedna liczba. Powiedz, że wybrał ją los. Niech druga osoba
    sprawdzi sumę.
force-patter-room =
    Przy pełnej sali daj każdemu inną tabelę. Niech wszyscy naraz wykrzykną swoją sumę.
force-patter-end =
    „Wystarczyło raz wybrać inaczej, a liczby byłyby inne. Jaka jest suma? Przeczytaj moją
    przepowiednię”.
force-again =
    Nie powtarzaj sztuczki z tą samą sumą, a po pokazie zabierz tabelę. Druga próba zdradza sekret.
force-mishap-sum =
    Jeśli suma się nie zgadza, dodajcie liczby razem jeszcze raz, przed otwarciem przepowiedni.
force-mishap-line =
    Jeśli dwa kółka są w jednym wierszu lub kolumnie, jedna z tych liczb powinna być skreślona.
    Niech widz wybierze zamiast niej inną.

force-aim-most = Większość znajduje ukrytą tabelę dodawania i dzięki niej przewiduje sumę.
force-aim-some = Niektórzy układają tabelę dla dowolnej sumy i dowodzą, że działa.
force-perform =
    Zapisz { $total } na kartce i złóż ją. Pokaż tabelę na slajdzie. Niech każde kółko wybierze inna
    osoba.
force-hunt =
    Każda para ma inną tabelę. Zakreśla liczby ołówkiem na kilka sposobów, a potem porównuje
    wiersze.
force-found = Suma to zawsze { $total }, a dwa wiersze różnią się w każdej kolumnie o tyle samo.
force-explain =
    Wypełnijcie razem tabelę dodawania i zetrzyjcie nagłówki. Dla każdego kółka wskażcie jego dwa
    nagłówki.
force-deepen = Odtwórzcie nagłówki tabeli i znajdźcie brakującą liczbę z różnicy dwóch wierszy.
force-build =
    Uczniowie układają tabelę dla własnej sumy, na przykład wieku babci, i sprawdzają ją w parach.
force-further =
    Policzcie sposoby zakreślania. Starsi uczniowie przeprowadzają dowód, oznaczając nagłówki
    literami.
force-mistake = Uczniowie biorą dwie liczby z jednego wiersza albo uznają kilka prób za dowód.
force-support = Użyj tabeli o 3 wierszach z małymi liczbami i zostaw nagłówki na widoku.
force-challenge = Wykaż, że działa każdy blok 4 na 4 daty w kalendarzu. Jaką daje sumę?
force-topics = Dodawanie i odejmowanie, przemienność i łączność dodawania, dowód na literach.
force-plenary = Dodajecie 1 do każdej liczby w górnym wierszu. Co się stanie z sumą?
    .answer = Wzrośnie o 1, bo w tym wierszu jest dokładnie jedno kółko.
force-reason =
    { $level ->
        [extension]
            Wiersze tabeli mają nagłówki <i>a</i>, <i>b</i>, <i>c</i>, a kolumny <i>x</i>, <i>y</i>,
            <i>z</i>. Udowodnij, że każdy sposób zakreślenia daje tę samą sumę.
       *[other] Dlaczego suma nie zależy od tego, które liczby zakreślono?
    }
    .answer =
        { $level ->
            [extension]
                Każde kółko to litera wiersza plus litera kolumny, a każda litera występuje raz. W
                dowolnej kolejności suma to <i>a</i> + <i>b</i> + <i>c</i> + <i>x</i> + <i>y</i> +
                <i>z</i>.
           *[other]
                W każdym wierszu i każdej kolumnie jest jedno kółko, więc każdy ukryty nagłówek
                dodaje się dokładnie raz.
        }

force-slide-hunt = Przechytrzcie tabelę
force-slide-hunt-text =
    Spróbujcie trzy razy. Potem porównajcie dwa wiersze, kolumna po kolumnie. Co widać?
force-slide-table = Ukryta tabela
force-slide-table-text = Dodajcie nagłówek każdego wiersza do nagłówka każdej kolumny.
force-slide-total = Każdy nagłówek raz
force-slide-total-text = Z których nagłówków powstała każda zakreślona liczba?
force-slide-gaps = Znajdźcie to, co ukryte
force-slide-gaps-text = Dwa wiersze różnią się w każdej kolumnie o tyle samo. Jakiej liczby brakuje?
force-slide-headings =
    Dajcie górnemu wierszowi nagłówek 0. Jego liczby będą wtedy nagłówkami kolumn.
force-slide-make = Ułóżcie własną
force-slide-make-text =
    Wybierzcie sześć liczb, które dają waszą sumę. To nagłówki. Wypełnijcie tabelę i przepiszcie ją
    bez nich.
force-slide-ways = Na ile sposobów?
force-slide-ways-text =
    Przy 3 wierszach kółko w górnym ma 3 miejsca. W następnym zostają 2, a w ostatnim 1.
force-slide-letters = Na literach

force-ask-ring =
    Zakreśl po jednej liczbie w każdym wierszu, każdą w innej kolumnie. Jaka jest ich suma?
force-ask-fill = Wypełnij tabelę dodawania.
force-ask-total = Nagłówki wierszy to { $rows }, a kolumn: { $columns }. Jaką sumę da ta tabela?
force-ask-missing = Ta tabela zawsze daje tę samą sumę. Jakiej liczby brakuje?
force-ask-headings = Znajdź ukryte nagłówki.
force-ask-make = Ułóż tabelę, która zawsze daje { $target }.
force-any-headings = Dowolne sześć nagłówków o sumie { $target } i wypełniona tabela.
force-ask-ways =
    Na ile sposobów można zakreślić liczby w tabeli o { $count } wierszach i { $count } kolumnach?

force-play-ring = Przepowiednia jest zapieczętowana. Naciśnij dowolną wolną liczbę.
force-play-open = Otwórz przepowiednię
force-play-add = Dodaj swoje liczby.
force-play-foretold = Moja przepowiednia: { $number }.
force-play-practise = Oto nowa tabela. Jaką sumę przepowiesz?
force-play-hint = Dodaj po jednej liczbie z każdego wiersza i każdej kolumny.
force-play-right = Brawo: to zawsze { $number }.
force-play-wrong = To zawsze { $number }.

force-too-small =
    tabela o { $side } wierszach nie da sumy { $total }: jej najmniejsza suma to { $least }
force-too-few = za mało różnych tabel daje sumę { $total }, by powstało tyle wersji: { $count }
force-larger-total = wybierz większą sumę lub mniej wersji
