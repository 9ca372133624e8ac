### No message gives the reader, the performer or the person spoken to a gender, so none uses the
### past tense in the first or second person. A deck's name is a plural whose nominative and
### accusative are alike, and is used in only those cases.

comma = ,{" "}
join-and = { $start } i { $end }
join-or = { $start } lub { $end }
join-comma = { $start }{ comma }{ $end }
join-semicolon = { $start }; { $end }
join-abridged = { $start }, …, { $end }
join-endless = { $start }, …

length = { $length } { $units }
size = { $width } × { $height } { $units }
grouped = { GROUPED($number) }

spoken-power = do potęgi { $number }
spoken-base = w systemie o podstawie { $number }

quoted = „{ $text }”
quoted-sentence = „{ $text }”.
within = { $place }: { $text }
verbatim = { $text }
setting = „{ $label }: { $value }”
part-in-format = { $part } ({ $format })
setting-on = „{ $label }”

# From two up, the genitive is also the locative.
number-in-words =
    { $number ->
        [0] zero
        [1] jeden
        [2] dwa
        [3] trzy
        [4] cztery
        [5] pięć
        [6] sześć
        [7] siedem
        [8] osiem
        [9] dziewięć
        [10] dziesięć
        [11] jedenaście
        [12] dwanaście
       *[other] { GROUPED($number) }
    }
    .feminine =
        { $number ->
            [1] jedna
            [2] dwie
           *[other] { number-in-words }
        }
    .genitive =
        { $number ->
            [0] zera
            [1] jednego
            [2] dwóch
            [3] trzech
            [4] czterech
            [5] pięciu
            [6] sześciu
            [7] siedmiu
            [8] ośmiu
            [9] dziewięciu
            [10] dziesięciu
            [11] jedenastu
            [12] dwunastu
           *[other] { GROUPED($number) }
        }

a-card = karta { a-card.format }
    .locative = karcie { a-card.format }
    .format =
        { $card ->
            [poker] formatu pokerowego
            [bridge] formatu brydżowego
            [tarot] formatu tarota
            [jumbo] formatu jumbo
            [business] formatu wizytówki
            [index] formatu fiszki
            [a6] formatu A6
            [a7] formatu A7
           *[measured] formatu { $size }
        }

noun =
    { $subject ->
       *[number] liczba
        [day] dzień
        [word] słowo
        [picture] obrazek
        [month] miesiąc
        [letter] litera
        [sign] znak zodiaku
        [animal] zwierzę
        [fruit] owoc
        [playing-card] karta do gry
    }
    .accusative =
        { $subject ->
            [number] liczbę
            [letter] literę
            [playing-card] kartę do gry
           *[other] { noun }
        }
    .genitive =
        { $subject ->
           *[number] liczby
            [day] dnia
            [word] słowa
            [picture] obrazka
            [month] miesiąca
            [letter] litery
            [sign] znaku zodiaku
            [animal] zwierzęcia
            [fruit] owocu
            [playing-card] karty do gry
        }
    .plural =
        { $subject ->
           *[number] liczby
            [day] dni
            [word] słowa
            [picture] obrazki
            [month] miesiące
            [letter] litery
            [sign] znaki zodiaku
            [animal] zwierzęta
            [fruit] owoce
            [playing-card] karty do gry
        }
    .genitive-plural =
        { $subject ->
           *[number] liczb
            [day] dni
            [word] słów
            [picture] obrazków
            [month] miesięcy
            [letter] liter
            [sign] znaków zodiaku
            [animal] zwierząt
            [fruit] owoców
            [playing-card] kart do gry
        }
    .gender =
        { $subject ->
            [number] feminine
            [letter] feminine
            [playing-card] feminine
            [word] neuter
            [animal] neuter
           *[other] masculine
        }
    .your =
        { $gender ->
           *[feminine] twoja
            [masculine] twój
            [neuter] twoje
        } { noun }
    .my =
        { $gender ->
           *[feminine] moja
            [masculine] mój
            [neuter] moje
        } { noun }
    .each =
        { $gender ->
           *[feminine] każda
            [masculine] każdy
            [neuter] każde
        } { noun }
    .chosen =
        { $gender ->
           *[feminine] wybrana
            [masculine] wybrany
            [neuter] wybrane
        } { noun }
    .chosen-accusative =
        { $gender ->
           *[feminine] wybraną
            [masculine] wybrany
            [neuter] wybrane
        } { noun.accusative }
    .own-accusative =
        { $gender ->
           *[feminine] swoją
            [masculine] swój
            [neuter] swoje
        } { $subject ->
            [playing-card] kartę
            [sign] znak
           *[other] { noun.accusative }
        }
    .which =
        { $gender ->
           *[feminine] jaka
            [masculine] jaki
            [neuter] jakie
        } to { noun }
    .it-accusative =
        { $gender ->
           *[feminine] ją
            [masculine]
                { $subject ->
                    [day] ten dzień
                   *[other] go
                }
            [neuter] je
        }

think-of =
    { $subject ->
        [number] Pomyśl o liczbie od 1 do { $max }
        [day] Pomyśl o dacie swoich urodzin
        [playing-card] Pomyśl o dowolnej karcie do gry
        [letter] Pomyśl o jednej z { $max } liter
       *[other] Pomyśl o jednym z { $max } { noun.genitive-plural }
    }

# An entry is always in the nominative, since a user's word cannot be inflected. The verb .is agrees
# with it, by the theme's cell number=plural.
entry = <bdi>{ $entry }</bdi>
    .the =
        { $subject ->
            [word] słowo „{ entry }”
            [letter] litera { entry }
           *[other] { entry }
        }
    .the-bold =
        { $subject ->
            [word] słowo <b>{ entry }</b>
            [letter] litera <b>{ entry }</b>
           *[other] <b>{ entry }</b>
        }
    .is =
        { FORM($forms, "number", "singular") ->
            [plural] są
           *[singular] jest
        }

# In the accusative.
cards =
    { $cards ->
        [one] jedną kartę
        [few] { WORDS($cards, form: "feminine") } karty
       *[many] { WORDS($cards) } kart
    }
    .genitive =
        { $cards ->
            [one] jednej karty
           *[other] { WORDS($cards, form: "genitive") } kart
        }

# In the locative, after "w".
corner =
    { $corner ->
       *[top-left] lewym górnym rogu
        [top-right] prawym górnym rogu
        [bottom-left] lewym dolnym rogu
        [bottom-right] prawym dolnym rogu
    }

# .colour is masculine, as the answer to "jaki kolor?". The other forms agree with the shape.
hue =
    { $ink ->
       *[colour] { hue.agreeing } { hue.shape }
        [black] { hue.shape }
    }
    .colour =
        { $colour ->
           *[blue] niebieski
            [orange] pomarańczowy
            [black] czarny
            [white] biały
            [green] zielony
            [pink] różowy
            [purple] fioletowy
        }
    .agreeing =
        { $shape ->
            [circle] niebieskie
            [heart] różowe
            [cloud] fioletowa
           *[other] { hue.colour }
        }
    .shape =
        { $shape ->
           *[circle] koło
            [square] kwadrat
            [diamond] romb
            [house] domek
            [heart] serce
            [cloud] chmurka
        }
    .locative =
        { $ink ->
           *[colour] { hue.colour-locative } { hue.shape-locative }
            [black] { hue.shape-locative }
        }
    .colour-locative =
        { $shape ->
            [cloud] fioletowej
           *[other] { hue.colour }m
        }
    .shape-locative =
        { $shape ->
           *[circle] kole
            [square] kwadracie
            [diamond] rombie
            [house] domku
            [heart] sercu
            [cloud] chmurce
        }

how-often =
    { $digit ->
        [1] raz
       *[other] { WORDS($digit) } razy
    }
