stack-name = Talia telepaty
stack-lead =
    Po przełożeniu talii każda z { $spectators } osób bierze kartę, a ty odgadujesz wszystkie.
stack-effect =
    Widzowie do woli przekładają talię złożoną z { $cards } kart, a potem każda z { $spectators }
    osób bierze jedną. Prosisz, by niektórzy wstali, bo to pomaga ci się skupić. Potem odgadujesz
    wszystkie karty.
stack-invite = Przełóżcie talię i weźcie karty. Czy magik odgadnie wszystkie?
stack-rule =
    Karty tworzą krąg, a przełożenie zmienia tylko jego początek. Stojący to 1, siedzący to 0. Gdy
    czytać zgodnie z ruchem wskazówek zegara, każdy wzór występuje w kręgu tylko raz.
stack-why =
    Każda z { $spectators } osób stoi lub siedzi, więc liczba wzorów to { $cards }. Talię ułożono
    tak, że każdy wzór występuje raz, więc wzór zdradza, gdzie ją przełożono.
stack-credit =
    Sztuczkę wymyślił Charles Jordan. Takie kręgi noszą imię Nicolaasa de Bruijna, a tę wersję
    opisali Persi Diaconis i Ron Graham.

stack-step-order =
    Ułóż zakryte karty w podanej kolejności, z pierwszą na wierzchu. Nigdy ich nie tasuj.
stack-step-cut = Pozwól do woli przekładać talię, czyli przenosić górną część pod spód.
stack-step-take =
    Niech każda z { $spectators } osób weźmie wierzchnią kartę, po kolei od twojej lewej do prawej.
    W tej kolejności ponumeruj je od 1.
stack-step-read =
    Zobacz, kto stoi, i znajdź te numery na ściągawce. Podaje ona karty wszystkich, od twojej lewej.
stack-say-stand =
    { $kind ->
        [red] „Niech wstanie każdy, kto ma kier lub karo”.
        [animal] „Niech wstanie każdy, kto ma zwierzę”.
       *[own] „Niech wstanie każdy, kto ma kartę tego rodzaju: { $heading }”.
    }
stack-like = takiego jak { $first }
stack-crib = Numeruj osoby od swojej lewej, w kolejności brania kart.
stack-standing = Stoją
stack-their-cards = Karty widzów
stack-order = Kolejność kart
stack-order-lead = Czytaj wierszami. Pierwsza karta leży na wierzchu zakrytej talii.
stack-ordinary = Ze zwykłej talii wyjmij te karty, a resztę odłóż.
stack-figure-people = Rząd osób, gdzie 1 to stojąca, a 0 to siedząca: { $marks }
stack-figure-circle = Krąg czytany od góry zgodnie z ruchem wskazówek zegara: { $marks }
stack-figure-graph = Cztery punkty, 00, 01, 10 i 11, połączone ośmioma strzałkami.
stack-home = Wytnij te osiem kart i trzymaj je w tej kolejności. Wystarczą dla trzech osób.

stack-patter-open =
    „Przełóż talię i podaj dalej. Przełóż jeszcze raz. Nikt nie może wiedzieć, co jest teraz na
    wierzchu”.
stack-patter-muddle = „Spójrzcie na swoje karty i mocno o nich myślcie. Nie, za dużo myśli naraz”.
stack-patter-read =
    Trzymaj ściągawkę w notesie i czytaj ją, udając, że notujesz wrażenia. Najpierw nazwij karty
    siedzących, a przy ostatniej zwolnij.
stack-again =
    Zbierz karty od swojej prawej do lewej, kładąc każdą zakrytą na wierzch talii. Kolejność znów
    będzie właściwa.
stack-mishap-dropped =
    Jeśli talia się rozsypie lub ktoś ją potasuje, nie używaj jej dalej. Weź zapasową albo zmień
    sztuczkę, a karty ułóż później.
stack-mishap-stander =
    Jeśli ktoś omyłkowo stoi lub siedzi, ściągawka poda złe karty. Najpierw zapytaj więc: „Na
    pewno?” Jeśli któraś karta się nie zgadza, poproś tę osobę, by pokazała swoją, i znajdź wiersz
    ściągawki z tą kartą na jej miejscu. Pozostałe karty odczytaj z tego wiersza.
stack-mishap-reversed =
    Jeśli karty się nie zgadzają, choć nikt się nie pomylił, sprawdź, czy numerujesz od osoby, która
    wzięła pierwszą kartę.

stack-aim-most = Większość wypisuje wzory dla trzech osób i odgaduje karty z kręgu ośmiu.
stack-aim-some = Niektórzy budują taki krąg i wyjaśniają, jak duży może być.
stack-perform =
    Ułóż talię przed lekcją. Zrób pokaz dla { $spectators } uczniów w rzędzie, ze ściągawką w
    książce.
stack-hunt =
    Każda para wycina osiem kart i dzieli je na dwa rodzaje. Wypisuje wzory dla trzech osób i
    sprawdza, co przełożenie robi z kręgiem kart.
stack-found = Wzorów jest osiem, a przekładanie nigdy nie zmienia kolejności w kręgu.
stack-explain =
    Odczytajcie z kręgu każdą trójkę i odhaczcie ją na liście. Potem ustalcie miejsce na podstawie
    wzoru.
stack-deepen = Policzcie wzory dla dwóch, trzech, czterech i pięciu osób.
stack-build = Pary budują własny krąg ośmiu kart, piszą ściągawkę i robią pokaz dla trzech osób.
stack-further = Starsi uczniowie widzą w kręgu drogę po wszystkich strzałkach grafu.
stack-mistake =
    Uczniowie zapominają o wzorach wychodzących poza ostatnią kartę albo czytają krąg wspak.
stack-support = Zacznij od czterech kart i dwóch osób: 0, 0, 1, 1.
stack-challenge = Zbuduj krąg szesnastu kart dla czterech osób.
stack-topics = Wypisywanie wszystkich przypadków, potęgi dwójki, ciągi zer i jedynek, grafy.
stack-plenary = Czy z tego, kto z trzech osób stoi, da się odgadnąć karty w talii dziewięciu kart?
    .answer = Nie. Wzorów jest tylko osiem, więc dwa miejsca w talii miałyby ten sam.
stack-reason = Dlaczego każdy wzór może wystąpić w kręgu tylko raz?
    .answer =
        Powtórzony wzór pasowałby do dwóch miejsc, więc magik nie wiedziałby, które karty wzięto.

stack-slide-hunt = Kto stoi, kto siedzi
stack-slide-hunt-list =
    Stojący to 1, siedzący to 0. Wypiszcie wszystkie wzory, jakie mogą utworzyć trzy osoby.
stack-slide-hunt-cut =
    Ułóżcie osiem kart w krąg. Zbierzcie je po kolei, przełóżcie i ułóżcie znowu. Co się zmieniło?
stack-slide-window = Czytajcie dookoła
stack-slide-window-text =
    Od dowolnego miejsca odczytajcie trzy znaki zgodnie z ruchem wskazówek zegara. Czy jakiś wzór
    się powtarza?
stack-slide-patterns = Więcej osób, więcej kart
stack-slide-patterns-text = Każda dodatkowa osoba podwaja liczbę wzorów.
stack-people = Osoby
stack-patterns = Wzory
stack-slide-circle = Zbudujcie krąg ośmiu znaków
stack-slide-circle-text =
    Zacznijcie od 0, 0, 0. Dopiszcie 1, jeśli trzy ostatnie znaki dadzą wtedy nowy wzór, a jeśli
    nie, 0. Skończcie na ośmiu znakach.
stack-slide-graph = Droga w grafie
stack-slide-graph-text =
    Każdy wzór to strzałka od jego dwóch pierwszych znaków do dwóch ostatnich. Przejście każdej
    strzałki raz daje krąg.

stack-ask-read =
    Od miejsca { $place } odczytaj trzy znaki zgodnie z ruchem wskazówek zegara. Jaki to wzór?
stack-ask-locate = Trzy osoby tworzą wzór { $marks }. W którym miejscu się on zaczyna?
stack-ask-patterns = Każda z { $count } osób stoi lub siedzi. Ile wzorów mogą utworzyć?
stack-ask-people = Ilu osób potrzeba do talii złożonej z { $count } kart?
stack-ask-finish = Uzupełnij luki tak, by każdy wzór z trzech znaków wystąpił w kręgu raz.
stack-ask-follow = Które dwie strzałki grafu mogą wystąpić zaraz po { $marks }?

stack-play-cut = Przekładaj talię, ile chcesz.
stack-play-cut-button = Przełóż
stack-play-cuts = Liczba przełożeń: { $number }
stack-play-take = Weź karty
stack-play-stand = Naciśnij karty osób, które wstają.
stack-play-ready = Odczytaj nasze myśli
stack-play-named = Widzę, kto stoi, i odgaduję: { $number }.
stack-play-slip = Ktoś omyłkowo stoi lub siedzi. Wasze karty: { $number }.
stack-play-practise = Kto stoi: { $number }. Użyj ściągawki. Którą kartę ma osoba { $other }?
stack-play-right = Brawo. Karty widzów: { $number }.
stack-play-wrong = Nie ta. Karty widzów: { $number }.

stack-needs-kinds = ta sztuczka wymaga dwóch rodzajów kart, na przykład zwierząt i owoców
stack-two-columns = podaj listę z dwiema kolumnami, po jednej na rodzaj
stack-two-folders = umieść obrazki w dwóch podfolderach, po jednym na rodzaj
stack-wrong-shape = kart jednego rodzaju jest { $first }, a drugiego { $second }
stack-shapes = podaj po 4 z każdego rodzaju dla 3 widzów, po 8 dla 4 lub po 16 dla 5
