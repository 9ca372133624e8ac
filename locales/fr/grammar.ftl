### A child is "tu"; a teacher, a performer, a class and an adult spectator are "vous".
### The spaces before : ; ? ! and inside guillemets are U+00A0 in every file.

comma = ,{" "}
join-and = { $start } et { $end }
join-or = { $start } ou { $end }
join-comma = { $start }{ comma }{ $end }
join-semicolon = { $start } ; { $end }
join-abridged = { $start }, …, { $end }
join-endless = { $start }…

length = { $length } { $units }
size = { $width } × { $height } { $units }
grouped = { GROUPED($number) }

spoken-power = puissance { $number }
spoken-base = en base { $number }

quoted = « { $text } »
quoted-sentence = « { $text }. »
within = { $place } : { $text }
verbatim = { $text }
setting = « { $label } : { $value } »
part-in-format = { $part }, au format { $format }
setting-on = « { $label } »

number-in-words =
    { $number ->
        [0] zéro
        [1] un
        [2] deux
        [3] trois
        [4] quatre
        [5] cinq
        [6] six
        [7] sept
        [8] huit
        [9] neuf
        [10] dix
        [11] onze
        [12] douze
       *[other] { GROUPED($number) }
    }
    .feminine =
        { $number ->
            [1] une
           *[other] { number-in-words }
        }

a-card =
    { $card ->
        [poker] une carte au format poker
        [bridge] une carte au format bridge
        [tarot] une carte au format tarot
        [jumbo] une carte au format géant
        [business] une carte de visite
        [index] une fiche bristol
        [a6] une carte A6
        [a7] une carte A7
       *[measured] une carte de { $size }
    }

# "Animal" and "image" elide the article, and "image" takes mon, ton and son though it is feminine.
# .it is the subject pronoun, .him the object pronoun (only before a consonant), and .e the ending
# of a participle.
noun =
    { $subject ->
       *[number] nombre
        [day] jour
        [word] mot
        [picture] image
        [month] mois
        [letter] lettre
        [sign] signe
        [animal] animal
        [fruit] fruit
        [playing-card] carte à jouer
    }
    .plural =
        { $subject ->
            [month] mois
            [animal] animaux
            [playing-card] cartes à jouer
           *[other] { noun }s
        }
    .gender =
        { $subject ->
            [picture] feminine
            [letter] feminine
            [playing-card] feminine
           *[other] masculine
        }
    .a = un{ noun.e } { noun }
    .the =
        { $subject ->
            [animal] l’{ noun }
            [picture] l’{ noun }
           *[other] { noun.him } { noun }
        }
    .of =
        { $subject ->
            [animal] de { noun.the }
            [picture] de { noun.the }
            [letter] de { noun.the }
            [playing-card] de { noun.the }
           *[other] du { noun }
        }
    .my =
        { $subject ->
            [letter] ma { noun }
            [playing-card] ma { noun }
           *[other] mon { noun }
        }
    .your =
        { $subject ->
            [letter] ta { noun }
            [playing-card] ta { noun }
           *[other] ton { noun }
        }
    .their =
        { $subject ->
            [letter] sa { noun }
            [playing-card] sa { noun }
           *[other] son { noun }
        }
    .secret =
        { $gender ->
            [feminine] { noun.the } secrète
           *[masculine] { noun.the } secret
        }
    .it =
        { $gender ->
            [feminine] elle
           *[masculine] il
        }
    .him =
        { $gender ->
            [feminine] la
           *[masculine] le
        }
    .e =
        { $gender ->
            [feminine] e
           *[masculine] {""}
        }
    .which =
        { $gender ->
            [feminine] Quelle est cette { noun } ?
           *[masculine]
                { $subject ->
                    [animal] Quel est cet { noun } ?
                   *[other] Quel est ce { noun } ?
                }
        }

think-of = Pensez { think-of.what }
    .familiar =
        { $subject ->
            [day] Pense à ta date d’anniversaire
           *[other] Pense { think-of.what }
        }
    .what =
        { $subject ->
            [number] à un nombre de 1 à { $max }
            [day] à votre date d’anniversaire
            [playing-card] à une carte à jouer
           *[other] à l’un{ noun.e } des { $max } { noun.plural }
        }

# What goes before a theme's entry, alone and after "à". Users' own words have no article, so no
# message puts "de" or "que" straight before an entry.
article =
    { FORM($forms, "article", "none") ->
        [le] le{" "}
        [la] la{" "}
        [l] l’
        [les] les{" "}
       *[none] {""}
    }
    .to =
        { FORM($forms, "article", "none") ->
            [le] au{" "}
            [les] aux{" "}
           *[other] à { article }
        }

# An entry may be plural (les Gémeaux), so it is never the subject of a verb.
entry = <bdi>{ $entry }</bdi>
    .the =
        { $subject ->
            [word] « { entry } »
            [picture] l’image « { entry } »
            [letter] la lettre { entry }
           *[other] { article }{ entry }
        }
    .the-bold =
        { $subject ->
            [word] « <b>{ entry }</b> »
            [picture] l’image « <b>{ entry }</b> »
            [letter] la lettre <b>{ entry }</b>
           *[other] { article }<b>{ entry }</b>
        }
    .to =
        { $subject ->
            [word] à { entry.the }
            [picture] à { entry.the }
            [letter] à { entry.the }
           *[other] { article.to }{ entry }
        }

cards =
    { $cards ->
        [1] une carte
       *[other] { WORDS($cards) } cartes
    }

corner =
    { $corner ->
       *[top-left] coin supérieur gauche
        [top-right] coin supérieur droit
        [bottom-left] coin inférieur gauche
        [bottom-right] coin inférieur droit
    }

# Only "maison" is feminine, and it is always green. "Orange" never agrees.
hue =
    { $ink ->
       *[colour]
            { $shape ->
                [house] { hue.shape } { hue.colour }e
               *[other] { hue.shape } { hue.colour }
            }
        [black] { hue.shape }
    }
    .colour =
        { $colour ->
           *[blue] bleu
            [orange] orange
            [black] noir
            [white] blanc
            [green] vert
            [pink] rose
            [purple] violet
        }
    .shape =
        { $shape ->
           *[circle] rond
            [square] carré
            [diamond] losange
            [house] maison
            [heart] cœur
            [cloud] nuage
        }
    .plural =
        { $ink ->
           *[colour]
                { $shape ->
                    [square] { hue.shape }s { hue.colour }
                    [house] { hue.shape }s { hue.colour }es
                   *[other] { hue.shape }s { hue.colour }s
                }
            [black] { hue.shape }s
        }
    .a =
        { $shape ->
            [house] une { hue }
           *[other] un { hue }
        }

how-often = { WORDS($digit, form: "feminine") } fois
