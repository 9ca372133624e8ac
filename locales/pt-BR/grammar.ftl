### A card of "guess my number" is a cartela. A playing card, or one of the matching trick, is a carta.

comma = ,{" "}
join-and = { $start } e { $end }
join-or = { $start } ou { $end }
join-comma = { $start }{ comma }{ $end }
join-semicolon = { $start }; { $end }
join-abridged = { $start }, … { $end }
join-endless = { $start }, …

length = { $length } { $units }
size = { $width } × { $height } { $units }
grouped = { GROUPED($number) }

spoken-power = elevado a { $number }
spoken-base = na base { $number }

quoted = “{ $text }”
quoted-sentence = “{ $text }.”
within = { $place }: { $text }
verbatim = { $text }
setting = “{ $label }: { $value }”
part-in-format = { $part }, em { $format }
setting-on = “{ $label }”

number-in-words =
    { $number ->
        [0] zero
        [1] um
        [2] dois
        [3] três
        [4] quatro
        [5] cinco
        [6] seis
        [7] sete
        [8] oito
        [9] nove
        [10] dez
        [11] onze
        [12] doze
       *[other] { GROUPED($number) }
    }
    .feminine =
        { $number ->
            [1] uma
            [2] duas
           *[other] { number-in-words }
        }

a-card =
    { $card ->
        [poker] uma cartela tamanho pôquer
        [bridge] uma cartela tamanho bridge
        [tarot] uma cartela tamanho tarô
        [jumbo] uma cartela tamanho jumbo
        [business] um cartão de visita
        [index] uma ficha
        [a6] uma cartela A6
        [a7] uma cartela A7
       *[measured] uma cartela de { $size }
    }

noun =
    { $subject ->
       *[number] número
        [day] dia
        [word] palavra
        [picture] figura
        [month] mês
        [letter] letra
        [sign] signo
        [animal] animal
        [fruit] fruta
        [playing-card] carta
    }
    .plural =
        { $subject ->
            [month] meses
            [animal] animais
           *[other] { noun }s
        }
    .a =
        { $gender ->
            [feminine] uma { noun }
           *[masculine] um { noun }
        }
    .the = { o } { noun }
    .secret = { o } { noun } secret{ o }
    .my =
        { $gender ->
            [feminine] minha { noun }
           *[masculine] meu { noun }
        }
    .your =
        { $gender ->
            [feminine] sua { noun }
           *[masculine] seu { noun }
        }
    .it =
        { $gender ->
            [feminine] ela
           *[masculine] ele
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

# The noun's article, which is also the ending of whatever agrees with it.
o =
    { $gender ->
        [feminine] a
       *[masculine] o
    }

think-of =
    { $subject ->
        [number] Pense em um número de 1 a { $max }
        [day] Pense no seu aniversário
        [playing-card] Pense em uma carta do baralho
        [word] Pense em uma das { $max } palavras
        [picture] Pense em uma das { $max } figuras
        [letter] Pense em uma das { $max } letras
        [fruit] Pense em uma das { $max } frutas
       *[other] Pense em um dos { $max } { noun.plural }
    }

entry = <bdi>{ $entry }</bdi>
    .the = { before-entry }{ entry }
    .the-bold = { before-entry }<b>{ entry }</b>
    .in = { before-entry.in }{ entry }
    .of = { before-entry.of }{ entry }

# An entry's article, alone or joined to "em" or "de". A user's word or picture has no known gender,
# so it follows "a palavra" or "a figura".
before-entry =
    { FORM($forms, "article", $subject) ->
        [o] o{" "}
        [a] a{" "}
        [number] o{" "}
        [day] o{" "}
        [word] a palavra{" "}
        [picture] a figura{" "}
        [letter] a letra{" "}
       *[other] {""}
    }
    .in =
        { $subject ->
            [month] em{" "}
            [sign] em{" "}
           *[other] n{ before-entry }
        }
    .of =
        { $subject ->
            [month] de{" "}
            [sign] de{" "}
           *[other] d{ before-entry }
        }

cards =
    { $cards ->
        [1] uma cartela
       *[other] { WORDS($cards, form: "feminine") } cartelas
    }

corner =
    { $corner ->
       *[top-left] canto superior esquerdo
        [top-right] canto superior direito
        [bottom-left] canto inferior esquerdo
        [bottom-right] canto inferior direito
    }

# The only colour that changes for a feminine shape is the cloud's.
hue =
    { $ink ->
       *[colour]
            { $shape ->
                [cloud] nuvem roxa
               *[other] { hue.shape } { hue.colour }
            }
        [black] { hue.shape }
    }
    .colour =
        { $colour ->
           *[blue] azul
            [orange] laranja
            [black] preto
            [white] branco
            [green] verde
            [pink] rosa
            [purple] roxo
        }
    .shape =
        { $shape ->
           *[circle] círculo
            [square] quadrado
            [diamond] losango
            [house] casa
            [heart] coração
            [cloud] nuvem
        }
    .shapes =
        { $shape ->
            [heart] corações
            [cloud] nuvens
           *[other] { hue.shape }s
        }
    .colours =
        { $colour ->
            [blue] azuis
            [orange] laranja
            [pink] rosa
            [purple] roxas
           *[other] { hue.colour }s
        }
    .plural =
        { $ink ->
           *[colour] { hue.shapes } { hue.colours }
            [black] { hue.shapes }
        }
    .a =
        { $shape ->
            [house] uma { hue }
            [cloud] uma { hue }
           *[other] um { hue }
        }

how-often =
    { $digit ->
        [1] uma vez
       *[other] { WORDS($digit, form: "feminine") } vezes
    }
