own-name = karty „{ $scheme }”

own-split =
    { $adds ->
       *[yes] Każdą liczbę rozłożono na sumę kluczy i wydrukowano tylko na kartach z tymi kluczami.
        [no]
            Każdą liczbę rozłożono na iloczyn kluczy i wydrukowano tylko na kartach z tymi kluczami.
    }
own-example = Na przykład liczba { $secret } jest { $where }:
own-code =
    Żadne dwie liczby nie mają tych samych odpowiedzi, więc odpowiedzi są kodem, który zdradza
    sekret.
own-by-hand =
    Przepisz każdy wiersz na osobną kartę, z najmniejszą liczbą w lewym górnym rogu. Ten zestaw
    sięga do { $max }:
own-try-most =
    Ile najwięcej kluczy może mieć jedna liczba? Znajdź najmniejszą liczbę, która ma ich tyle.
    .answer = { CAPITAL(WORDS($key-count)) }. Najmniejsza to { $sum }.
own-slip = <b>Do rachunku trafiło „nie”.</b> Odkładaj karty na <i>„tak”</i> osobno.
own-credit = Ten zestaw to autorska odmiana sztuczki.

own-flourish = Nikt jeszcze nie widział tych kart, więc śmiało możesz dać je do obejrzenia.

own-pattern =
    { $adds ->
       *[yes] Suma kluczy kart na <i>„tak”</i> to szukana liczba.
        [no] Iloczyn kluczy kart na <i>„tak”</i> to szukana liczba.
    }
own-mistake =
    <b>„Magik zna karty na pamięć”.</b> Niech ktoś, kto odkrył regułę, od razu pokaże sztuczkę.
own-topics = Sposoby przedstawiania liczb
own-reason = Wyjaśnij, dlaczego dwie liczby nie mogą być na dokładnie tych samych kartach.
    .answer = Miałyby te same odpowiedzi, więc magik nie mógłby ich rozróżnić.
