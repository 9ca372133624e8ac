deck-bases = dostępne są podstawy od base2 (binary) do base16
deck-no-colours = { $scheme } nie ma kart kolorowych
deck-colour-bases = kolory oznaczają cyfry przy podstawach od 3 do 7: spróbuj { $change }
deck-card-count =
    { $scheme } ma { GROUPED($count) } { $count ->
        [one] kartę
        [few] karty
       *[many] kart
    } dla liczb od 1 do { $max }
deck-change-range = zestaw ma od 1 do { GROUPED($most) } kart: wybierz inny zakres
deck-too-many-marks = powyżej { GROUPED($most) } symboli jest za dużo, by liczyć je w pamięci
deck-too-short = te karty wymagają co najmniej { $least } pozycji
deck-best-for-lies = użyj { $change }: najlepiej wypadają 15 i 63
deck-too-many-windows = powyżej { $most } okienek jest za dużo, by wyciąć je ręcznie
deck-no-primes = liczby 1 nie ma na żadnej karcie liczb pierwszych, więc nie byłoby kart
deck-wrong-length = ten system nie obsłuży listy tej długości: { $why }

deck-key-count = zestaw przyjmuje od 1 do { $most } kluczy, każdy większy od zera
deck-key-twice = klucz { $key } podano dwa razy, a każda karta musi mieć własny
deck-keys-leave-a-gap = z tych kluczy nie da się złożyć liczby { GROUPED($number) }
deck-add-a-key = albo dodaj klucz nie większy niż { $most }

deck-windows-in-order = na kartach z okienkami nie można losować kolejności ani przenosić klucza
deck-windows-cut-marks = karty z okienkami czyta się przez otwory, które wycięłyby znaki z rewersu
deck-key-lost = z ukrytym kluczem i bez znaczonego rewersu nikt nie wykona sztuczki
deck-key-cannot-hide = klucza nie da się ukryć na uporządkowanej karcie, bo zawsze jest pierwszy
deck-sets-alike = uporządkowane zestawy byłyby jednakowe
deck-lone-entries =
    { $count ->
        [one] na jednej karcie jest tylko „{ $entry }”, więc „tak” zdradza sekret
        [few] na { $count } kartach jest tylko jedna pozycja, np. „{ $entry }”, więc „tak” zdradza sekret
       *[many] na { $count } kartach jest tylko jedna pozycja, np. „{ $entry }”, więc „tak” zdradza sekret
    }
deck-hides-better = przy { $counts } pozycjach na każdej karcie byłyby co najmniej { $least }
deck-digits-in-title = widz może wziąć cyfry z tytułu za liczby na karcie
deck-too-large-to-picture = zestaw jest za duży, by go pokazać lub nim zagrać w opisie sztuczki
deck-too-large-for-slides = zestaw jest za duży na slajdy, więc pokazuj duże karty
deck-too-large-for-a-page = karty byłyby nieczytelne, gdyby wszystkie trafiły na jedną stronę
deck-fewer-entries = użyj zestawu z mniejszą liczbą pozycji
deck-no-such-secret = w tym zestawie nie ma liczby { $number }
deck-secrets-run-to = wybierz sekret od 1 do { $max }
deck-answers-ran-out = odpowiedzi skończyły się wcześniej niż karty
deck-answer-each = podaj odpowiedź dla każdej karty, po jednej w wierszu

deck-has-no-menu = karta „Do wyboru” zawiera słowa lub obrazki, a ten zestaw ma liczby
deck-give-a-list = podaj { $words } lub { $pictures }
deck-moduli = podaj co najmniej dwa dzielniki, każdy od { $least } do { $most }
deck-common-factor =
    { $first } i { $second } mają wspólny dzielnik { $factor }, więc różne sekrety dawałyby te same
    odpowiedzi
deck-remainders-repeat = te reszty rozróżniają sekrety tylko do { $most }, a potem się powtarzają
