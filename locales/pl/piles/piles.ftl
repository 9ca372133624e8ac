piles-name = Dowolna karta, dowolne miejsce
piles-lead = Karta, o której widz tylko myśli, trafia na wskazane przez niego miejsce.
piles-effect =
    Widz myśli o jednej z { $cards } kart i podaje liczbę od 1 do { $cards }. Rozdajesz karty na
    stosy { $deals } razy, a on tylko wskazuje stos. Potem odlicza karty do swojej liczby i znajduje
    tę pomyślaną.
piles-invite = Pomyśl o karcie i wybierz, gdzie ma trafić.
piles-rule =
    Karty: { $cards }, stosy: { $piles }, rozdania: { $deals }. Każdy stos położony nad stosem widza
    przesuwa kartę w dół: w pierwszym rozdaniu o 1 miejsce, a w każdym następnym { $piles } razy
    dalej.
piles-why =
    Każde rozdanie rozdziela karty, które mogą być kartą widza, więc jest ich coraz mniej, aż
    zostaje jedna. Każde złożenie daje jedną cyfrę liczby kart leżących nad nią, w systemie o
    podstawie { $piles }.
piles-credit = Tę wersję znacznie starszej sztuczki opracował Joseph Gergonne w 1813 roku.

piles-step-ask = Niech widz przejrzy karty i pomyśli o jednej. Poproś o liczbę od 1 do { $cards }.
piles-step-work =
    Odejmij 1 od tej liczby. Podziel przez { $piles }, wynik znów przez { $piles } i tak dalej,
    łącznie { $deals } razy. Kolejne reszty to twoje przykrycia.
piles-step-deal =
    Trzymaj karty zakryte. Rozdawaj je odkryte, od lewej do prawej, na { $piles } { $piles ->
        [few] stosy
       *[many] stosów
    }. Zapytaj, w którym jest karta.
piles-step-turn = Odwróć każdy stos w całości, rewersami do góry.
piles-step-gather =
    Złóż zakryte stosy. Pierwsze przykrycie mówi, ile z nich położyć <b>nad</b> stosem widza.
piles-step-repeat =
    Rozdaj i złóż karty dla każdego następnego przykrycia. Potem odlicz od wierzchu do liczby widza
    i odkryj tę kartę.
piles-example = Dla miejsca { $place } odejmij 1: wychodzi { $less }. Przykrycia to { $gathers }.
piles-figure-deal = Rozdawaj odkryte, w tej kolejności.
piles-figure-turn = Odwróć każdy stos jak kartkę w książce.
piles-figure-gather = Widok z boku: liczba stosów nad zacieniowanym stosem widza.
piles-crib =
    Rozdawaj odkryte. Zakryj stosy. W każdym rozdaniu połóż tyle stosów <b>nad</b> stosem widza.
piles-place = Miejsce
piles-gathers = Przykrycia
piles-home = Użyj dowolnych { $cards } różnych kart albo ponumeruj karteczki.

piles-patter-open =
    „Pomyśl o jednej z tych kart. Nie dotykaj jej i nic nie mów. A teraz podaj liczbę”.
piles-patter-glance =
    Zerknij na ściągawkę, gdy widz wybiera, albo oblicz przykrycia podczas rozdawania.
piles-patter-deal = „Wypatruj swojej karty z kamienną twarzą. Wskaż tylko jej stos”.
piles-patter-gather =
    Zbieraj stosy, mówiąc, jakby kolejność nie miała znaczenia. Przed finałem oddaj talię widzowi.
piles-patter-end = „Karta to twój wybór i liczba to twój wybór. Nazwij kartę i odliczaj”.
piles-again =
    Raz można powtórzyć, bo nowa liczba daje nowe przykrycia. Kolejność kart jest obojętna, więc
    pozwól tasować.
piles-mishap-face-up =
    Jeśli karta jest tak daleko od spodu, jak miała być od wierzchu, stosy złożono odkryte.
piles-mishap-lost =
    Jeśli widz przeoczy kartę, rozsuń każdy stos bez zmiany kolejności i zapytaj ponownie.
piles-mishap-misdeal =
    Nierówne stosy oznaczają błąd w rozdaniu. Zbierz je jakkolwiek i zacznij od pierwszego
    przykrycia.

piles-aim-most = Większość oblicza z przykryć, gdzie trafi karta.
piles-aim-some =
    Niektórzy posyłają kartę na dowolne miejsce i wyjaśniają to systemem o podstawie { $piles }.
piles-perform =
    Niech klasa ustali kartę, gdy nie patrzysz, a jedna osoba poda liczbę. Miej ściągawkę pod ręką.
piles-hunt =
    Pary wycinają zestaw i uczą się rozdawania ze slajdów. Śledzą jedną znaną kartę i zapisują,
    gdzie trafia przy różnym składaniu stosów.
piles-found = Końcowe miejsce karty zależy tylko od przykryć, a najwięcej znaczy ostatnie.
piles-explain = Pokaż, jak po każdym rozdaniu ubywa możliwych kart. Potem oblicz miejsce z przykryć.
piles-deepen =
    Idźcie wstecz od miejsca, dzieląc. Jeśli klasa zna karty o podstawie 3, zapytaj, gdzie były już
    takie cyfry.
piles-build = Pary planują sztuczkę innej wielkości i sprawdzają ją na części swoich kart.
piles-further = Zapytaj, dlaczego początkowe miejsce karty nie ma znaczenia.
piles-mistake =
    Uczniowie zapominają, że wierzchnia karta jest na miejscu 1 i nie ma nad sobą żadnej. Składają
    też stosy odkryte.
piles-support = Zacznij od 9 kart, 3 stosów i 2 rozdań i zaznacz rewers wybranej karty.
piles-challenge =
    Weź 12 kart. Rozdaj je na 3 stosy, a potem na 4. Ile wart jest teraz każdy stos nad stosem
    widza?
piles-topics = Dzielenie z resztą, potęgi, systemy pozycyjne o innych podstawach.
piles-plenary = Jakie przykrycia posyłają kartę na sam spód i dlaczego?
    .answer =
        Za każdym razem trzeba położyć wszystkie inne stosy nad stosem widza. Każda cyfra jest wtedy
        największa z możliwych.
piles-reason =
    { $level ->
        [starter] Dlaczego magik potrzebuje więcej niż jednego rozdania, by znaleźć kartę?
       *[other] Wyjaśnij, dlaczego w { $deals } rozdaniach da się znaleźć jedną z { $cards } kart.
    }
    .answer =
        Po jednym rozdaniu może to być każda z { $each } kart. Każde rozdanie dzieli tę liczbę przez
        { $piles }, więc po { $deals } rozdaniach zostaje jedna.

piles-slide-handling = Jak rozdawać
piles-slide-hunt = Śledźcie jedną kartę
piles-slide-hunt-top =
    Wybierzcie razem kartę. Rozdajcie { $deals } razy, zawsze kładąc jej stos na wierzchu. Gdzie
    trafi?
piles-slide-hunt-change =
    Teraz w jednym tylko rozdaniu połóżcie nad nim jeden stos. Sprawdźcie każde rozdanie. O ile
    przesuwa się karta?
piles-slide-narrow = Coraz mniej
piles-slide-narrow-text =
    Każde rozdanie rozmieszcza możliwe karty w { $piles } stosach. Ile zostaje za każdym razem?
piles-slide-worth = Ile warte jest przykrycie
piles-slide-worth-text =
    Pomnóżcie liczbę stosów nad stosem widza przez ich wartość. Zsumujcie i dodajcie 1 za samą
    kartę.
piles-row-deal = Rozdanie
piles-row-worth = Wartość stosu
piles-row-above = Stosy nad stosem widza
piles-slide-any = Na dowolne miejsce
piles-slide-base =
    Przykrycia czytane od końca to cyfry liczby { $less } w systemie o podstawie { $piles }.
piles-slide-sizes = Inne wielkości
piles-slide-sizes-text = Każde dodatkowe rozdanie mnoży liczbę kart przez liczbę stosów.

piles-ask-place =
    W kolejnych rozdaniach kładziesz nad stosem widza tyle stosów: { $gathers }. Na które miejsce
    trafi karta?
piles-ask-gathers =
    Karta ma trafić na miejsce { $place }. Ile stosów położysz nad stosem widza w każdym rozdaniu?
piles-ask-narrow =
    Talia złożona z { $count } kart leży w { $across } równych stosach, a widz wskazuje jeden. Ile
    kart może być jego kartą?
piles-ask-base = Zapisz { $number } w systemie o podstawie { $piles }.
piles-ask-size = Ilu kart możesz użyć przy { $across } stosach i { $times } rozdaniach?
piles-ask-deals = Ilu rozdań trzeba przy { $across } stosach, by znaleźć jedną z { $count } kart?

piles-play-think = Pomyśl o karcie. Potem wybierz jej miejsce.
piles-play-point = Rozdanie { $number }: w którym stosie jest twoja karta?
piles-play-pile = Stos { $number }
piles-play-found = Oto karta na miejscu { $number }: { $other }.
piles-play-gather =
    Widz wybiera miejsce { $number } i wskazuje zaznaczony stos. Ile stosów położysz nad nim?
piles-play-deal = Rozdanie { $number } z { $other }
piles-play-right = Brawo: karta widza jest na miejscu { $number }.
piles-play-wrong = Karta widza jest na miejscu { $number }. Właściwe przykrycia: { $other }.

piles-too-many =
    przy { $piles } stosach i { $deals } rozdaniach potrzeba { $cards } kart, a limit to { $most }
piles-wrong-length = listy o długości { $count } nie da się tak rozdać
piles-lengths = pasują długości: { $lengths }
