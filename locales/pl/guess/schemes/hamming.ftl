hamming-name = karty wykrywające kłamstwo

hamming-key-cards =
    Są tu dwa rodzaje kart. Te z co najmniej dwoma symbolami to <b>karty z kluczem</b>, które
    wykonują zwykłą sztuczkę dwójkową. Ich klucze podwajają się, począwszy od 1, każda liczba jest
    sumą kluczy na dokładnie jeden sposób i trafia na karty tej sumy. Dlatego liczba { $secret }
    jest { $where }.
hamming-check-cards =
    { CAPITAL(cards) } z jednym symbolem to <b>karty kontrolne</b>. Dbają o to, by każdy symbol
    wypadał parzyście, czyli występował parzystą liczbę razy. Policz jeden symbol na tych kartach z
    kluczem, na których jest dana liczba. Jeśli wynik jest nieparzysty, liczba trafia też na kartę
    kontrolną tego symbolu i wynik staje się parzysty:
hamming-suit = Symbol
hamming-on-key-cards = Na kartach z kluczem dla { $secret }
hamming-on-check-card = Czy { $secret } jest na karcie kontrolnej?
hamming-gives-away = Jak wykryć kłamstwo
hamming-odd-suits =
    Jeśli widz mówi prawdę, w stosie <i>„tak”</i> każdy symbol wypada parzyście. Po kłamstwie jest
    tam
    o jedną kartę za dużo albo za mało. Tak czy inaczej, symbole tej karty wypadają nieparzyście, a
    pozostałe nadal parzyście. Żadne dwie karty nie mają tych samych symboli, więc nieparzyste
    symbole wskazują kartę.
hamming-code =
    To <b>kod korygujący błędy</b>. Każde dwa sekrety różnią się na co najmniej trzech kartach, więc
    po jednym kłamstwie odpowiedzi są wciąż bliższe prawdziwego sekretu niż jakiegokolwiek innego.
    Pamięci komputerów i sondy kosmiczne naprawiają takimi kodami uszkodzone wiadomości.

hamming-by-hand-take = Weź { cards } i narysuj na nich symbole według tabeli.
hamming-by-hand-keys =
    { $key-count ->
        [one] Karcie z dwoma symbolami nadaj klucz { $keys }.
       *[other] Kartom z dwoma symbolami nadaj kolejno klucze { $keys }.
    }
hamming-by-hand-write =
    Każdą liczbę do { $max } przedstaw jako sumę kluczy i wpisz na kartę każdego użytego klucza.
hamming-by-hand-check =
    Dla każdej liczby policz symbole na jej kartach. Dopisz ją na kartę kontrolną każdego symbolu,
    który wypada nieparzyście. Powinno wyjść tak:
hamming-try-one-suit =
    W stosie <i>„tak”</i> symbol ♠ wypada nieparzyście, a pozostałe parzyście. Co się stało i czy
    zmienia to twoją sumę?
    .answer = Widz skłamał przy karcie kontrolnej ♠. Nie ma ona klucza, więc suma się nie zmienia.
hamming-try-two-lies = Co się stanie, jeśli widz skłamie dwa razy?
    .answer =
        Jakiś symbol nadal wypadnie nieparzyście, ale nieparzyste symbole wskażą niewinną kartę albo
        żadną. Wynikowi nie można ufać.
hamming-try-how-many = Ile kart można rozróżnić trzema symbolami? A czterema?
    .answer =
        Każdy symbol jest albo go nie ma, a karta musi mieć co najmniej jeden. Zatem 2<sup>3</sup> −
        1 = 7 oraz 2<sup>4</sup> − 1 = 15.
hamming-slip-check =
    <b>Do sumy trafiła karta kontrolna.</b> Karta z jednym symbolem nie ma klucza, cokolwiek stoi w
    jej rogu.
hamming-slip-two =
    <b>Widz skłamał i do tego się pomylił.</b> To dwie błędne odpowiedzi, a karty naprawią tylko
    jedną.
hamming-credit =
    Richard Hamming wymyślił ten kod w Laboratoriach Bella, mając dość komputera, który zauważał
    swoje błędy, ale nie umiał ich poprawić. Opublikował go w 1950 roku. Odgadywanie liczby u kogoś,
    kto może kłamać, to gra Rényiego–Ulama, nazwana na cześć Alfréda Rényiego i Stanisława Ulama.

hamming-fingers =
    Nie musisz liczyć na końcu. Przypisz każdemu symbolowi palec i zacznij od wyprostowanych. Przy
    każdym „tak” zginaj lub prostuj palce symboli z tej karty. Gdy karty się skończą, zgięte palce
    wskażą symbole kłamstwa.
hamming-climax = Zrób z tego dwa finały. Najpierw wyciągnij winną kartę:
    .said = „Masz uczciwą twarz. Ale głos odrobinę ci zadrżał przy <b>tej</b> karcie”.
hamming-name-it =
    Potem odgadnij { noun.accusative }. Jeśli żaden palec nie jest zgięty, powiedz: <i>„Kłamstwo nie
    przeszło ci przez gardło, prawda?”</i>

hamming-pattern =
    Przy prawdziwych odpowiedziach każdy symbol występuje na kartach na <i>„tak”</i> parzystą liczbę
    razy. Po jednym kłamstwie nieparzyście wypadają dokładnie symbole tej karty. Karty z co najmniej
    dwoma symbolami mają podwajające się klucze, których suma to szukana liczba.
hamming-mistake-check =
    <b>Dodawanie pierwszej liczby z karty kontrolnej.</b> Karta z jednym symbolem nie ma klucza.
hamming-mistake-zero =
    <b>„Zero jest nieparzyste”.</b> Symbol, którego wcale nie ma, wypada parzyście.
hamming-mistake-pile =
    <b>„Kłamstwo musi być w stosie <i>tak</i>”.</b> Równie często jest nim fałszywe „nie”.
hamming-topics =
    Liczby parzyste i nieparzyste; system dwójkowy; kontrola parzystości i korekcja błędów w
    informatyce
hamming-reason =
    { $level ->
        [starter]
            Wybierz liczbę i znajdź wszystkie jej karty. Policz na nich każdy symbol. Co zauważasz?
       *[core] Wyjaśnij, dlaczego dwie karty nie mogą mieć tych samych symboli.
        [extension]
            Wyjaśnij, dlaczego każde dwie liczby muszą się różnić na co najmniej trzech kartach, aby
            dało się poprawić jedno kłamstwo.
    }
    .answer =
        { $level ->
            [starter] Każdy symbol występuje parzystą liczbę razy (albo wcale).
           *[core]
                Kłamstwo przy każdej z nich dałoby te same nieparzyste symbole, więc nie byłoby
                wiadomo, o którą kartę chodzi.
            [extension]
                Gdyby różniły się najwyżej na dwóch, pewien układ odpowiedzi dzieliłoby od obu
                najwyżej jedno kłamstwo i nie dałoby się wybrać.
        }
