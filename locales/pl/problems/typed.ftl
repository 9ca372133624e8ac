typed-not-a-number = „{ $text }” nie jest liczbą naturalną
typed-digits-only = wpisz liczbę cyframi, bez znaku
typed-absurd = { $text } to absurdalnie dużo
typed-smaller = wybierz mniejszą liczbę
typed-out-of-range = { $field } nie może wynosić { GROUPED($number) }
typed-choose-between = wybierz od { GROUPED($least) } do { GROUPED($most) }, na przykład { $change }
typed-not-a-switch = „{ $text }” to ani true, ani false
typed-true-or-false = wpisz true lub false
typed-not-an-address = „{ $text }” nie jest adresem internetowym
typed-address-example = skopiuj go z przeglądarki, na przykład https://example.com/magic
typed-not-unicode = „{ $text }” nie jest poprawnym tekstem Unicode
typed-set-terminal = ustaw w terminalu UTF-8

typed-unprintable =
    { $what ->
        [title] tytuł
        [byline] podpis
        [link] link
        [name] imię
        [step] krok zaklęcia
        [secret] sekret
       *[entry] pozycja listy
    } zawiera niedrukowalny znak { $code }
typed-type-again = wpisz tekst ponownie bez tego znaku, zamiast go wklejać
typed-empty =
    { $what ->
        [title] tytuł jest pusty
        [byline] podpis jest pusty
        [link] link jest pusty
        [name] imię jest puste
        [secret] sekret jest pusty
       *[entry] pozycja listy jest pusta
    }
typed-fill-or-omit = wpisz jakiś tekst albo to pomiń
typed-too-long =
    { $what ->
        [title] tytuł
        [byline] podpis
        [link] link
        [name] imię
        [step] krok zaklęcia
        [secret] sekret
       *[entry] pozycja listy
    } ma { $count } { $count ->
        [one] znak
        [few] znaki
       *[many] znaków
    }
typed-keep-to = skróć do { $most }
