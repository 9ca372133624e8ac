fibonacci-name = karty Fibonacciego

fibonacci-sequence =
    Zacznij od 1 i 2, a każdą następną liczbę twórz, dodając dwie poprzednie. To <b>liczby
    Fibonacciego</b>.
fibonacci-keys =
    { $cards ->
        [one] Stąd pochodzi klucz tego zestawu: { $keys }.
       *[other] Stąd pochodzą klucze tego zestawu: { $keys }.
    }
fibonacci-greedy =
    Każdą dodatnią liczbę naturalną można złożyć z różnych liczb Fibonacciego. Wystarczy zachłannie
    brać największą, która się mieści. Oto { $secret }:
fibonacci-zeckendorf =
    To <b>rozkład Zeckendorfa</b> liczby { $secret }. Każda liczba jest tylko na kartach ze swojego
    rozkładu, więc suma kluczy ją odtwarza.
fibonacci-neighbours = Bez sąsiednich kluczy
fibonacci-why-no-neighbours =
    Zachłanny rozkład nigdy nie zawiera dwóch sąsiednich kluczy. Ich suma to następna liczba
    Fibonacciego, więc gdyby mieściły się oba, zamiast nich trzeba by wziąć właśnie ją.
fibonacci-theorem =
    Liczbę można czasem złożyć z liczb Fibonacciego na kilka sposobów, ale tylko w jednym nie ma
    sąsiadów. To twierdzenie Zeckendorfa, a z nim dostajesz drugą sztuczkę gratis. Pokazuj karty po
    kolei. Po każdym „tak” wiesz, że następne będzie „nie”, i możesz to ogłosić, zanim widz spojrzy.

fibonacci-by-hand =
    Każdą liczbę do { $max } złóż z kluczy, zawsze biorąc największy, który się mieści.
fibonacci-try-neighbours = 2 + 3 = 5. Dlaczego więc liczby 5 nie ma na kartach z kluczami 2 i 3?
    .answer =
        To sąsiedzi. Największy klucz, który się mieści, to samo 5, więc ta liczba jest tylko na
        jego karcie.
fibonacci-try-sum = Znajdź rozkład Zeckendorfa liczby { $max }.
    .answer =
        { $key-count ->
            [1] To liczba Fibonacciego, więc sama jest swoim rozkładem.
           *[other] { $sum }.
        }
fibonacci-try-binary =
    Zestaw dwójkowy ma klucze 1, 2, 4, 8 i tak dalej. Ile miałby kart, gdyby sięgał do { $max }?
    .answer =
        { $fewer ->
           *[yes]
                { CAPITAL(WORDS($binary, form: "feminine")) }, a ten zestaw ma { cards }. Karty
                Fibonacciego marnują każdy układ odpowiedzi z dwoma „tak” z rzędu.
            [no]
                { CAPITAL(WORDS($binary, form: "feminine")) }, tyle samo co ten. Przy większych
                zakresach zestaw dwójkowy ma ich mniej.
        }
fibonacci-slip =
    <b>Dwa „tak” z rzędu.</b> Gdy karty idą po kolei, to niemożliwe. Pokaż obie jeszcze raz.
fibonacci-credit =
    Liczby noszą imię Leonarda z Pizy, zwanego Fibonaccim, który pisał o nich w 1202 roku; indyjscy
    badacze poezji znali je wieki wcześniej. Twierdzenie nazwano na cześć Édouarda Zeckendorfa,
    belgijskiego lekarza wojskowego, choć pierwszy opublikował je Gerrit Lekkerkerker. Karty są
    wzorowane na starej sztuczce dwójkowej, której autora nie znamy.

fibonacci-flourish =
    Żaden sekret nie jest na dwóch sąsiednich kartach. Pokazuj je więc w kolejności kluczy, a po
    każdym „tak” następna karta należy do ciebie. Wykorzystaj to na jeden z dwóch sposobów.
fibonacci-skip =
    <b>Pomiń ją.</b> Odrzuć ją bez pokazywania. Widzowie przysięgną, że połowa kart nie była ci
    potrzebna.
    .said = „Już coś odbieram. Ta nam się nie przyda”.
fibonacci-foretell =
    <b>Przepowiedz.</b> Przyciśnij ją do piersi, podaj odpowiedź i dopiero wtedy daj sprawdzić.
    .said = „Ani słowa. Na tej karcie <b>nie ma</b> tego, o czym myślisz. Spójrz. Mam rację?”
fibonacci-reminder = Gdy karty idą po kolei, po „tak” zawsze pada „nie”.

fibonacci-pattern =
    Każdy klucz jest sumą dwóch poprzednich, a suma kluczy kart na <i>„tak”</i> to szukana liczba.
    Żadna liczba nie jest na dwóch sąsiednich kartach.
fibonacci-mistake-any-keys =
    <b>„Wystarczą dowolne klucze o dobrej sumie”.</b> Większość liczb można złożyć na kilka
    sposobów. Karty używają tylko tego, w którym najpierw bierze się największy klucz.
fibonacci-mistake-double =
    <b>„Klucze się podwajają”.</b> Początek na to wskazuje. Zapytaj o różnice między nimi.
fibonacci-mistake-ones =
    <b>Dwie jedynki na początku.</b> Ciąg często tak się zaczyna, ale druga karta z kluczem 1 nigdy
    by się nie przydała.
fibonacci-topics = Ciągi i wzory rekurencyjne; liczby Fibonacciego; algorytmy zachłanne
fibonacci-reason =
    { $level ->
        [starter] Spójrz na kolejne klucze. Jak z dwóch kluczy otrzymać następny?
       *[core] Żadna liczba nie jest na dwóch sąsiednich kartach. Wyjaśnij dlaczego.
        [extension]
            Udowodnij, że po odjęciu największej liczby Fibonacciego, która się mieści, poprzednia
            liczba Fibonacciego już się nie zmieści.
    }
    .answer =
        { $level ->
            [starter] Trzeba je dodać.
           *[core]
                Suma dwóch sąsiednich kluczy to następny klucz. Jest większy, więc zostałby wzięty
                najpierw.
            [extension]
                Gdyby mieściły się obie, mieściłaby się też ich suma, czyli następna liczba
                Fibonacciego. Pierwsza nie byłaby więc największą, która się mieści.
        }
