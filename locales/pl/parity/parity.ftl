parity-name = Odwrócona płytka
parity-lead = Gdy nie patrzysz, widz odwraca jedną płytkę, a ty od razu ją znajdujesz.
parity-effect =
    Widz układa kwadrat z płytek, jasnych lub ciemnych, jak chce. Dokładasz kilka, żeby było
    trudniej. Za twoimi plecami widz odwraca jedną płytkę, a ty od razu ją wskazujesz.
parity-invite = Odwróć po kryjomu jedną płytkę. Czy magik ją znajdzie?
parity-rule =
    Każdy wiersz i każda kolumna dostaje parzystą liczbę ciemnych płytek. Zero jest parzyste. Po
    jednym odwróceniu jeden wiersz i jedna kolumna są nieparzyste.
parity-why =
    Odwrócenie płytki zmienia o jeden liczbę ciemnych płytek w jej wierszu i kolumnie. Te dwie linie
    stają się nieparzyste, a przecinają się tylko na jednej płytce.
parity-credit = Sztuczka jest znana z CS Unplugged Tima Bella, Iana Wittena i Mike’a Fellowsa.

parity-step-lay =
    Niech widz ułoży z płytek kwadrat { $side } na { $side }, dowolnymi stronami do góry.
parity-step-rows =
    Dołóż płytkę na końcu każdego wiersza: ciemną, jeśli ma on nieparzystą liczbę ciemnych, a jeśli
    nie, jasną.
parity-step-columns =
    Tak samo dołóż płytkę pod każdą kolumną, także pod nową. Teraz każda linia ma parzystą liczbę
    ciemnych płytek.
parity-step-turn = Nie patrz, gdy widz odwraca jedną dowolną płytkę.
parity-step-find =
    Znajdź wiersz i kolumnę z nieparzystą liczbą ciemnych płytek. Płytka widza leży na ich
    przecięciu.
parity-figure-laid = Kwadrat widza
parity-figure-added = Z twoimi płytkami
parity-figure-turned = Po odwróceniu jednej
parity-figure-rows = Wiersze płytek, gdzie 1 to ciemna, a 0 to jasna: { $rows }
parity-about-tiles = Dwustronne płytki
parity-about-folded = Zegnij każdą płytkę przy kreskach i sklej
parity-home =
    Użyj monet (potrzeba { $tiles }): orzeł to strona ciemna. Możesz też zamalować z jednej strony
    papierowe kwadraty.

parity-patter-open = „Ułóż je, jak chcesz. Im większy bałagan, tym lepiej”.
parity-patter-add =
    Dokładaj płytki żwawo, niby na chybił trafił. Licz ciemne parami i patrz, czy jedna zostaje.
parity-patter-harder = „To za łatwo zapamiętać. Trochę to powiększę”.
parity-patter-end = „Odwróć tylko jedną i połóż ją równo. Dotknięta płytka zostaje ciepła… to ta”.
parity-again =
    Najpierw odwróć płytkę widza z powrotem, aby wszystkie linie były parzyste. Potem możesz od razu
    powtórzyć.
parity-mishap-corner =
    Jeśli narożna płytka pasuje do kolumny, a do wiersza nie, w liczeniu jest błąd. Sprawdź każdą
    linię, zanim się odwrócisz.
parity-mishap-two =
    Jeśli nieparzyste są dwa wiersze lub dwie kolumny, widz odwrócił więcej płytek. Powiedz to i
    poproś o odwrócenie ich z powrotem.
parity-mishap-none =
    Jeśli wszystkie linie są parzyste, widz pewnie nic nie odwrócił. Powiedz to: zaskoczenie będzie
    równie duże.

parity-aim-most = Większość uzupełnia linie do parzystych i znajduje odwróconą płytkę.
parity-aim-some =
    Niektórzy wyjaśniają, które błędy da się znaleźć, które tylko zauważyć, a które umykają.
parity-perform =
    Przyczep duże płytki do tablicy magnesami lub masą mocującą. Niech uczniowie ułożą kwadrat.
    Pokaż sztuczkę dwa razy, a między pokazami odwróć płytkę z powrotem.
parity-hunt =
    Pary wycinają, składają i sklejają 16 małych płytek. Liczą ciemne płytki w każdej linii
    kwadratów ze slajdu.
parity-found =
    Każdy wiersz i każda kolumna ma parzystą liczbę ciemnych płytek, dopóki ktoś jednej nie odwróci.
parity-explain =
    Uzupełnijcie razem kwadrat i znajdźcie odwróconą płytkę. Pary pokazują sobie sztuczkę,
    zaczynając od kwadratu 3 na 3.
parity-deepen =
    Zapisz ciemne jako 1, a jasne jako 0. Dołożone płytki to bity parzystości, którymi komputer
    sprawdza odebrane dane.
parity-build = Pary odwracają dwie, trzy i cztery płytki, próbując zmylić magika.
parity-further =
    Zapytaj, ile najmniej dodatkowych bitów pozwoli znaleźć błąd. Następna lekcja to karty Hamminga,
    które wykrywają kłamstwo.
parity-mistake =
    Uczniowie sądzą, że zero nie jest parzyste albo że nie można odwrócić dołożonych płytek.
parity-support =
    Zacznijcie od jednego wiersza. Połączcie ciemne płytki w pary i sprawdźcie, czy jedna zostaje.
parity-challenge = Udowodnij, że narożna płytka zawsze pasuje i do wiersza, i do kolumny.
parity-topics = Liczby parzyste i nieparzyste, zliczanie przypadków, wykrywanie błędów w danych.
parity-plenary = Czy sztuczka się uda, gdy widz odwróci dołożoną płytkę narożną?
    .answer = Tak. Ostatni wiersz i ostatnia kolumna stają się nieparzyste, a przecinają się w rogu.
parity-reason =
    { $level ->
        [extension] Wyjaśnij, dlaczego dwa odwrócenia zawsze da się zauważyć, ale nigdy wskazać.
       *[other] Skąd magik wie, którą płytkę odwrócono?
    }
    .answer =
        { $level ->
            [extension]
                Dwie płytki różnią się wierszem lub kolumną, więc co najmniej dwie linie są
                nieparzyste. Inna para płytek dałaby te same nieparzyste linie.
           *[other]
                Wszystkie linie były parzyste. Nieparzyste stają się tylko wiersz i kolumna
                odwróconej płytki, a przecinają się właśnie na niej.
        }

parity-slide-hunt = Co łączy te kwadraty?
parity-slide-hunt-text =
    Każdy dokończył magik. Policzcie ciemne płytki w każdym wierszu i każdej kolumnie.
parity-slide-even = Każda linia parzysta
parity-slide-even-text =
    Liczba parzysta tworzy pary i nic nie zostaje: 0, 2, 4, 6. Jakie płytki trzeba dołożyć?
parity-slide-find = Którą płytkę odwrócono?
parity-slide-bits = Jak komputer znajduje błędy
parity-slide-bits-text =
    Komputer wysyła ciemne jako 1, a jasne jako 0. Dodaje <b>bit parzystości</b>, by liczba jedynek
    była parzysta. Jeśli dotrze nieparzysta, coś poszło źle.
parity-slide-cost =
    Kwadrat wymaga po jednej dodatkowej płytce na wiersz i na kolumnę oraz jednej na róg.
parity-slide-turns = Więcej odwróceń
parity-slide-turns-text =
    Odwróćcie dwie płytki, potem trzy, potem cztery. Czy magik to zauważy? Czy je znajdzie?
parity-turned = Odwrócone
parity-ways = Sposoby
parity-shows = Co widzi magik
parity-shows-one = Zawsze znajdzie
parity-shows-two = Zawsze zauważy, nigdy nie wskaże
parity-shows-three = Zawsze zauważy, ale w { $count } przypadkach widzi jedną
parity-shows-four = W { $count } przypadkach nic: to rogi prostokąta
parity-slide-hamming =
    Richard Hamming znalazł oszczędniejszy sposób: 3 dodatkowe bity wskażą błąd wśród 7. Tak można
    nawet wykryć kłamstwo.

parity-ask-row = Liczba ciemnych płytek ma być parzysta. Czy ostatnia ma być ciemna, czy jasna?
parity-dark = Ciemna
parity-light = Jasna
parity-ask-complete =
    Zamaluj niektóre kreskowane płytki, by każdy wiersz i każda kolumna miały parzystą liczbę
    ciemnych.
parity-ask-find = Wszystkie linie były parzyste, a potem odwrócono jedną płytkę. Zakreśl ją.
parity-found-at = Wiersz { $row }, kolumna { $column }
parity-ask-bit = Dopisz bit parzystości, by liczba jedynek była parzysta: { $bits }
parity-ask-cost = Widz układa z płytek kwadrat { $count } na { $count }. Ile płytek dokłada magik?
parity-ask-hide =
    Wszystkie linie były parzyste, aż odwrócono trzy płytki. Zakreśl czwartą, po której odwróceniu
    nic nie będzie widać.
parity-ask-rectangles =
    Gotowy kwadrat ma wymiary { $count } na { $count }. Na ile sposobów można odwrócić cztery
    płytki, by nic nie było widać?

parity-play-lay = Naciskaj płytki i ułóż dowolny wzór.
parity-play-ready = Gotowe
parity-play-turn = Dokładam kilka i nie patrzę. Odwróć jedną płytkę.
parity-play-found = Twoja płytka: wiersz { $number }, kolumna { $other }.
parity-play-add = Naciskaj okrągłe płytki, aż każda linia będzie mieć parzystą liczbę ciemnych.
parity-play-odd = Linie wciąż nieparzyste: { $number }
parity-play-find = Odwrócono jedną płytkę. Naciśnij ją.
parity-play-right = Brawo: to ta płytka.
parity-play-wrong = To wiersz { $number }, kolumna { $other }: tam przecinają się nieparzyste linie.
parity-play-dark = Wiersz { $number }, kolumna { $other }: ciemna
parity-play-light = Wiersz { $number }, kolumna { $other }: jasna
