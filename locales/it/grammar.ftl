### No article stands directly before a variable number, since it would change with the number's
### sound (il 7, l’8). Messages say “il numero 8” or “la carta con chiave 8”.

comma = ,{" "}
join-and = { $start } e { $end }
join-or = { $start } o { $end }
join-comma = { $start }{ comma }{ $end }
join-semicolon = { $start }; { $end }
join-abridged = { $start }, … { $end }
join-endless = { $start }, …

length = { $length } { $units }
size = { $width } × { $height } { $units }
grouped = { GROUPED($number) }

spoken-power = elevato a { $number }
spoken-base = in base { $number }

quoted = «{ $text }»
quoted-sentence = «{ $text }.»
within = { $place }: { $text }
verbatim = { $text }
setting = «{ $label }: { $value }»
part-in-format = { $part }, in formato { $format }
setting-on = «{ $label }»

number-in-words =
    { $number ->
        [0] zero
        [1] uno
        [2] due
        [3] tre
        [4] quattro
        [5] cinque
        [6] sei
        [7] sette
        [8] otto
        [9] nove
        [10] dieci
        [11] undici
        [12] dodici
       *[other] { GROUPED($number) }
    }
    .feminine =
        { $number ->
            [0] nessuna
            [1] una
           *[other] { number-in-words }
        }

a-card =
    { $card ->
        [poker] una carta da poker
        [bridge] una carta da bridge
        [tarot] una carta da tarocchi
        [jumbo] una carta jumbo
        [business] un biglietto da visita
        [index] un cartoncino da schedario
        [a6] una carta A6
        [a7] una carta A7
       *[measured] una carta di { $size }
    }

# .o is the ending of an adjective or participle, and .it the object pronoun.
noun =
    { $subject ->
       *[number] numero
        [day] giorno
        [word] parola
        [picture] immagine
        [month] mese
        [letter] lettera
        [sign] segno
        [animal] animale
        [fruit] frutto
        [playing-card] carta da gioco
    }
    .plural =
        { $subject ->
           *[number] numeri
            [day] giorni
            [word] parole
            [picture] immagini
            [month] mesi
            [letter] lettere
            [sign] segni zodiacali
            [animal] animali
            [fruit] frutti
            [playing-card] carte da gioco
        }
    .a =
        { $subject ->
            [picture] un’{ noun }
            [sign] un { noun } zodiacale
           *[other]
                { $gender ->
                    [feminine] una { noun }
                   *[masculine] un { noun }
                }
        }
    .the =
        { $subject ->
            [picture] l’{ noun }
            [animal] l’{ noun }
           *[other]
                { $gender ->
                    [feminine] la { noun }
                   *[masculine] il { noun }
                }
        }
    .of-the =
        { $subject ->
            [picture] dell’{ noun }
            [animal] dell’{ noun }
           *[other]
                { $gender ->
                    [feminine] della { noun }
                   *[masculine] del { noun }
                }
        }
    .my =
        { $gender ->
            [feminine] la mia { noun }
           *[masculine] il mio { noun }
        }
    .your =
        { $gender ->
            [feminine] la tua { noun }
           *[masculine] il tuo { noun }
        }
    .their =
        { $gender ->
            [feminine] la sua { noun }
           *[masculine] il suo { noun }
        }
    .secret = { noun.the } segret{ noun.o }
    .o =
        { $gender ->
            [feminine] a
           *[masculine] o
        }
    .it = l{ noun.o }
    .gender =
        { $subject ->
            [word] feminine
            [picture] feminine
            [letter] feminine
            [playing-card] feminine
           *[other] masculine
        }

think-of =
    { $subject ->
        [number] Pensa a un numero da 1 a { $max }
        [day] Pensa al tuo compleanno
        [playing-card] Pensa a una carta da gioco qualsiasi
       *[other]
            { $gender ->
                [feminine] Pensa a una di queste { $max } { noun.plural }
               *[masculine] Pensa a uno di questi { $max } { noun.plural }
            }
    }

# .the is always singular, and never follows a, di, da, in or su, which would merge with its article.
entry = <bdi>{ $entry }</bdi>
    .the = { entry.before }{ entry }{ entry.after }
    .the-bold = { entry.before }<b>{ entry }</b>{ entry.after }
    .before =
        { $subject ->
            [number] il numero{" "}
            [day] il giorno{" "}
            [letter] la lettera{" "}
            [word] la parola «
            [picture] «
           *[other]
                { FORM($forms, "article", "none") ->
                    [il] il{" "}
                    [la] la{" "}
                    [l] l’
                    [del] il segno del{" "}
                    [della] il segno della{" "}
                    [dello] il segno dello{" "}
                    [dell] il segno dell’
                    [dei] il segno dei{" "}
                   *[none] {""}
                }
        }
    .after =
        { $subject ->
            [word] »
            [picture] »
           *[other] {""}
        }

# A day of the month, with its article.
the-day =
    { $day ->
        [1] il { $day }º
        [8] l’{ $day }
        [11] l’{ $day }
       *[other] il { $day }
    }

cards =
    { $cards ->
        [one] una carta
       *[other] { WORDS($cards) } carte
    }

# It always follows l’ or nell’.
corner =
    { $corner ->
       *[top-left] angolo in alto a sinistra
        [top-right] angolo in alto a destra
        [bottom-left] angolo in basso a sinistra
        [bottom-right] angolo in basso a destra
    }

hue =
    { $ink ->
       *[colour] { hue.shape } { hue.colour }
        [black] { hue.shape }
    }
    .colour =
        { $colour ->
           *[blue] blu
            [orange] arancione
            [black] nero
            [white] bianco
            [green] verde
            [pink] rosa
            [purple] viola
        }
    .shape =
        { $shape ->
           *[circle] cerchio
            [square] quadrato
            [diamond] rombo
            [house] casa
            [heart] cuore
            [cloud] nuvola
        }
    .a =
        { $shape ->
            [house] una { hue }
            [cloud] una { hue }
           *[other] un { hue }
        }
    .in-plural =
        { $ink ->
           *[colour] { hue.in-shapes } { hue.colours }
            [black] { hue.in-shapes }
        }
    .in-shapes =
        { $shape ->
           *[circle] nei cerchi
            [square] nei quadrati
            [diamond] nei rombi
            [house] nelle case
            [heart] nei cuori
            [cloud] nelle nuvole
        }
    .colours =
        { $colour ->
            [orange] arancioni
            [black] neri
            [white] bianchi
            [green] verdi
           *[other] { hue.colour }
        }

how-often =
    { $digit ->
        [1] una volta
       *[other] { WORDS($digit) } volte
    }
