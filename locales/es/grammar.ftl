comma = ,{" "}
join-and = { $start } y { $end }
# "O" becomes "u" before the sound o, as in "ocho" and "once". FORM looks the last item up.
join-or = { $start } { FORM("8=u\u000911=u", $end, "o") } { $end }
join-comma = { $start }{ comma }{ $end }
join-semicolon = { $start }; { $end }
join-abridged = { $start }, …, { $end }
join-endless = { $start }…

length = { $length } { $units }
size = { $width } × { $height } { $units }

grouped = { GROUPED($number) }

spoken-power = elevado a { $number }
spoken-base = en base { $number }

quoted = «{ $text }»
quoted-sentence = «{ $text }».
within = { $place }: { $text }
verbatim = { $text }
setting = «{ $label }: { $value }»
part-in-format = { $part }, en { $format }
setting-on = «{ $label }»

number-in-words =
    { $number ->
        [0] cero
        [1] uno
        [2] dos
        [3] tres
        [4] cuatro
        [5] cinco
        [6] seis
        [7] siete
        [8] ocho
        [9] nueve
        [10] diez
        [11] once
        [12] doce
       *[other] { GROUPED($number) }
    }
    .feminine =
        { $number ->
            [0] ninguna
            [1] una
           *[other] { number-in-words }
        }

a-card =
    { $card ->
        [poker] una tarjeta de tamaño póquer
        [bridge] una tarjeta de tamaño bridge
        [tarot] una tarjeta de tamaño tarot
        [jumbo] una tarjeta de tamaño gigante
        [business] una tarjeta de visita
        [index] una tarjeta de fichero
        [a6] una tarjeta A6
        [a7] una tarjeta A7
       *[measured] una tarjeta de { $size }
    }

# A printed card of "guess my number" is a "tarjeta", which leaves "carta" for a playing card.
noun =
    { $subject ->
       *[number] número
        [day] día
        [word] palabra
        [picture] imagen
        [month] mes
        [letter] letra
        [sign] signo
        [animal] animal
        [fruit] fruta
        [playing-card] carta
    }
    .plural =
        { $subject ->
            [picture] imágenes
            [month] meses
            [animal] animales
           *[other] { noun }s
        }
    .a =
        { $gender ->
            [feminine] una { noun }
           *[masculine] un { noun }
        }
    .the =
        { $gender ->
            [feminine] la { noun }
           *[masculine] el { noun }
        }
    .of-the =
        { $gender ->
            [feminine] de la { noun }
           *[masculine] del { noun }
        }
    .the-plural =
        { $gender ->
            [feminine] las { noun.plural }
           *[masculine] los { noun.plural }
        }
    .the-secret =
        { $gender ->
            [feminine] la { noun } secreta
           *[masculine] el { noun } secreto
        }
    .it =
        { $gender ->
            [feminine] la
           *[masculine] lo
        }
    .one =
        { $gender ->
            [feminine] una
           *[masculine] uno
        }
    .gender =
        { $subject ->
            [word] feminine
            [picture] feminine
            [letter] feminine
            [fruit] feminine
            [playing-card] feminine
           *[other] masculine
        }

think-of =
    { $subject ->
        [number] Piensa un número del 1 al { $max }
        [day] Piensa en tu cumpleaños
        [playing-card] Piensa en una carta cualquiera
       *[other]
            { $gender ->
                [feminine] Piensa en una de las { $max } { noun.plural }
               *[masculine] Piensa en uno de los { $max } { noun.plural }
            }
    }

# Numbers and letters take an article too: "el 45", "la B". .article ends in its own space.
entry = <bdi>{ $entry }</bdi>
    .article =
        { FORM($forms, "article", "none") ->
            [el] {"el "}
            [la] {"la "}
           *[none]
                { $subject ->
                    [number] {"el "}
                    [day] {"el "}
                    [letter] {"la "}
                   *[other] {""}
                }
        }
    .the = { entry.article }{ entry }
    .the-bold = { entry.article }<b>{ entry }</b>

cards =
    { $cards ->
        [one] una tarjeta
       *[other] { WORDS($cards) } tarjetas
    }

corner =
    { $corner ->
       *[top-left] esquina superior izquierda
        [top-right] esquina superior derecha
        [bottom-left] esquina inferior izquierda
        [bottom-right] esquina inferior derecha
    }

# The house and the cloud are feminine, but only the cloud's colour changes its ending.
hue =
    { $ink ->
       *[colour]
            { $shape ->
                [cloud] nube morada
               *[other] { hue.shape } { hue.colour }
            }
        [black] { hue.shape }
    }
    .colour =
        { $colour ->
           *[blue] azul
            [orange] naranja
            [black] negro
            [white] blanco
            [green] verde
            [pink] rosa
            [purple] morado
        }
    .shape =
        { $shape ->
           *[circle] círculo
            [square] cuadrado
            [diamond] rombo
            [house] casa
            [heart] corazón
            [cloud] nube
        }
    .shapes =
        { $shape ->
            [heart] corazones
           *[other] { hue.shape }s
        }
    .plural =
        { $ink ->
           *[colour]
                { $colour ->
                    [blue] { hue.shapes } azules
                    [purple] { hue.shapes } moradas
                   *[other] { hue.shapes } { hue.colour }s
                }
            [black] { hue.shapes }
        }
    .a =
        { $shape ->
            [house] una { hue }
            [cloud] una { hue }
           *[other] un { hue }
        }

how-often =
    { $digit ->
        [1] una vez
       *[other] { WORDS($digit) } veces
    }
