routine-crib = Ściągawka
routine-crib-stack = Ułóż: { $cards }; potem to samo. Wolno przekładać.
routine-crib-stack-mates = Ułóż: { $cards }; potem { $mates }. Wolno przekładać.
routine-crib-split = Zsuń { WORDS($pairs, form: "feminine") } bez zmiany kolejności. Resztę odwróć.
routine-crib-spell = Litera: karta z wierzchu dowolnego stosu pod spód.
routine-crib-after-word = Po każdym słowie odłóż obie wierzchnie karty.
routine-crib-after-line = Po każdym wersie odłóż obie wierzchnie karty.

routine-title = Scenariusz: { $title }
routine-lead = Pokaz z użyciem { WORDS($pairs, form: "genitive") } par kart.

routine-effect = Efekt
routine-what-they-see =
    Widz przekłada talię i miesza dwa stosy, o wszystkim decydując. Karty odkłada się po dwie, aż
    zostaną dwie ostatnie. Pasują do siebie, tak jak każda inna para.

routine-method = Metoda
routine-how =
    Zręczne palce nie są potrzebne. Jeden stos jest odwróceniem drugiego, a zaklęcie ma akurat tyle
    liter, by na wierzch trafiły bliźniaczki, bez względu na wybór stosów. Nie zmieniaj w nim ani
    litery:

routine-set-up = Przygotowanie
routine-top-half = Ułóż zakryte karty. Kolejność od wierzchu: { $cards }.
routine-same-again = Pod nimi połóż ich bliźniaczki, w tej samej kolejności.
routine-bottom-half = Pod nimi połóż ich bliźniaczki, w tej samej kolejności: { $cards }.
routine-write-it-out = Postaw kartę z zaklęciem w widocznym miejscu, aby nikt nie pomylił liter.

routine-handling = Wykonanie i tekst
routine-show =
    Rozłóż odkryte karty, ale na tyle krótko, by nikt nie zdążył przyjrzeć się kolejności.
    .said = „Każda z tych kart ma swoją parę i każda ją zgubiła. Ty je odnajdziesz”.
routine-cut = Wyrównaj karty i połóż je zakryte. Pozwól przekładać do woli, ale nie tasować.
    .said = „Przełóż, gdzie chcesz. I jeszcze raz, jeśli mi nie ufasz”.
routine-split =
    Zsuń z wierzchu do drugiej ręki { WORDS($pairs, form: "feminine") } { $pairs ->
        [one] kartę
        [few] karty
       *[many] kart
    }, każdą pod poprzednią, aby zachować kolejność. Połóż je zakryte, a resztę odwróć i połóż obok.
    .said =
        „Jeden stos czuwa, a drugi śpi. Przeliterujemy zaklęcie, a ty przy każdej literze wybierzesz
        stos. Ja przełożę jego wierzchnią kartę pod spód”.
routine-spell-words =
    Literuj na głos i przy każdej literze przekładaj jedną kartę. Po każdym słowie odłóż razem obie
    wierzchnie karty, nie pokazując zakrytej. Od czasu do czasu zatrzymaj się przed ostatnią literą:
routine-spell-lines =
    Literuj na głos i przy każdej literze przekładaj jedną kartę. Po każdym wersie odłóż razem obie
    wierzchnie karty, nie pokazując zakrytej. Od czasu do czasu zatrzymaj się przed ostatnią literą:
routine-offer = „Ta litera rozstrzyga. Na pewno? Możesz jeszcze zmienić zdanie”.
routine-last-two =
    Gdy w stosach zostanie po jednej karcie, odczekaj. Potem niech widz odkryje zakrytą.
    .said = „Wystarczyło raz wybrać inaczej, a zostałyby inne. Spójrz”.
routine-the-rest =
    Poczekaj na oklaski, jakby to był koniec. Potem odkrywaj po kolei pozostałe karty.
    .said = „To mógł być przypadek. A co z kartami, które poszły na bok?”

routine-again = Powtórka
routine-reset =
    Zbierając pary, kładź jedną kartę na lewo, a jej bliźniaczkę na prawo. Połóż jeden stos na
    drugim i możesz iść do następnego stolika. Nie powtarzaj sztuczki tym samym osobom: zaczną
    liczyć.

routine-wrong = Gdy coś nie wyjdzie
routine-miscount =
    Grozi ci tylko pominięcie lub powtórzenie litery, więc dotykaj każdej, gdy ją wymawiasz, a
    dwuznaki literuj osobno. Jeśli się zgubisz, nie zgaduj. Rozłóż stosy, dobierz karty w pary, niby
    po to, by pokazać, jak były pomieszane, i zacznij od nowa.
    .said = „Karty się buntują. Uspokójmy je i spróbujmy od nowa”.

routine-watch-for =
    Odłóż dwie ostatnie karty tak jak resztę. W każdej parze jedna karta jest odkryta, a jedna z
    odkrytych to
    { $alike ->
        [yes] <b><bdi>{ $first }</bdi></b>.
       *[no] <b><bdi>{ $first }</bdi></b> lub <b><bdi>{ $second }</bdi></b>.
    } Przesuń tę parę na środek, jakby przykuła twój wzrok.
routine-others-first = Odkrywaj zakryte karty pozostałych par, coraz szybciej.
    .said = „Każdy wybór należał do ciebie. A te się odnalazły. Te też. I te”.
routine-theirs-last =
    Zatrzymaj się przy parze na środku. Odczekaj i niech widz odkryje zakrytą kartę. Finał to zawsze
    { $alike ->
        [yes] <b><bdi>{ $first }</bdi></b>.
       *[no] <b><bdi>{ $first }</bdi></b> i <b><bdi>{ $second }</bdi></b>.
    }
    .said = „Ale dziś liczy się tylko jedna para”.
