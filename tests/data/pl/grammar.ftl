join-and = { $start } i { $end }
quoted = „{ $text }”
number-in-words = { $number }
    .feminine =
        { $number ->
            [2] dwie
            [5] pięć
           *[other] { $number }
        }
noun =
    { $subject ->
       *[number] liczba
        [month] miesiąc
        [animal] zwierzę
    }
    .gender =
        { $subject ->
           *[number] feminine
            [month] masculine
            [animal] neuter
        }
entry = <bdi>{ $entry }</bdi>
    .locative = <bdi>{ FORM($forms, "locative", $entry) }</bdi>
cards = { $cards }
    .accusative =
        { $cards ->
            [one] jedną kartę
            [few] { WORDS($cards, form: "feminine") } karty
           *[many] { WORDS($cards, form: "feminine") } kart
        }
hue = { $shape }
    .locative =
        { $shape ->
           *[circle] niebieskim kole
            [square] pomarańczowym kwadracie
        }
