### Children and spectators are "du", a class is "ihr", and teachers and performers are "Sie".
### Instructions that reach both children and adults use "man", or the infinitive if very short.

comma = ,{" "}
join-and = { $start } und { $end }
join-or = { $start } oder { $end }
join-comma = { $start }{ comma }{ $end }
join-semicolon = { $start }; { $end }
join-abridged = { $start }, …, { $end }
join-endless = { $start }, …

length = { $length } { $units }
size = { $width } × { $height } { $units }
grouped = { GROUPED($number) }

spoken-power = hoch { $number }
spoken-base = zur Basis { $number }

quoted = „{ $text }“
quoted-sentence = „{ $text }.“
within = { $place }: { $text }
verbatim = { $text }
setting = „{ $label }: { $value }“
part-in-format = { $part }, als { $format }
setting-on = „{ $label }“

number-in-words =
    { $number ->
        [0] null
        [1] eins
        [2] zwei
        [3] drei
        [4] vier
        [5] fünf
        [6] sechs
        [7] sieben
        [8] acht
        [9] neun
        [10] zehn
        [11] elf
        [12] zwölf
       *[other] { GROUPED($number) }
    }
    .feminine =
        { $number ->
            [0] keine
            [1] eine
           *[other] { number-in-words }
        }
    .masculine-acc =
        { $number ->
            [0] keinen
            [1] einen
           *[other] { number-in-words }
        }
    .times =
        { $number ->
            [1] einmal
            [2] zweimal
            [3] dreimal
            [4] viermal
            [5] fünfmal
            [6] sechsmal
            [7] siebenmal
            [8] achtmal
            [9] neunmal
            [10] zehnmal
            [11] elfmal
            [12] zwölfmal
           *[other] { $number }-mal
        }

# Nominative or accusative.
a-card =
    { $card ->
        [poker] eine Pokerkarte
        [bridge] eine Bridgekarte
        [tarot] eine Tarotkarte
        [jumbo] eine Jumbokarte
        [business] eine Visitenkarte
        [index] eine Karteikarte
        [a6] eine A6-Karte
        [a7] eine A7-Karte
       *[measured] eine Karte im Format { $size }
    }

# A form is nominative unless its name ends in acc, dat or gen. "Buchstabe" is a weak noun.
noun =
    { $subject ->
       *[number] Zahl
        [day] Tag
        [word] Wort
        [picture] Bild
        [month] Monat
        [letter] Buchstabe
        [sign] Sternzeichen
        [animal] Tier
        [fruit] Frucht
        [playing-card] Spielkarte
    }
    .gender =
        { $subject ->
           *[number] feminine
            [day] masculine
            [word] neuter
            [picture] neuter
            [month] masculine
            [letter] masculine
            [sign] neuter
            [animal] neuter
            [fruit] feminine
            [playing-card] feminine
        }
    .acc =
        { $subject ->
            [letter] Buchstaben
           *[other] { noun }
        }
    .plural =
        { $subject ->
           *[number] Zahlen
            [day] Tage
            [word] Wörter
            [picture] Bilder
            [month] Monate
            [letter] Buchstaben
            [sign] Sternzeichen
            [animal] Tiere
            [fruit] Früchte
            [playing-card] Spielkarten
        }
    .plural-dat =
        { $subject ->
            [day] Tagen
            [word] Wörtern
            [picture] Bildern
            [month] Monaten
            [animal] Tieren
            [fruit] Früchten
           *[other] { noun.plural }
        }
    .a-acc =
        { $gender ->
           *[feminine] eine { noun }
            [masculine] einen { noun.acc }
            [neuter] ein { noun }
        }
    .one-acc =
        { $gender ->
           *[feminine] eine
            [masculine] einen
            [neuter] eins
        }
    .no-dat =
        { $gender ->
           *[feminine] keiner { noun }
            [masculine] keinem { noun.acc }
            [neuter] keinem { noun }
        }
    .the =
        { $gender ->
           *[feminine] die { noun }
            [masculine] der { noun }
            [neuter] das { noun }
        }
    .the-acc =
        { $gender ->
           *[feminine] die { noun }
            [masculine] den { noun.acc }
            [neuter] das { noun }
        }
    .first-gen =
        { $subject ->
           *[number] der ersten Zahl
            [day] des ersten Tages
            [word] des ersten Wortes
            [picture] des ersten Bildes
            [month] des ersten Monats
            [letter] des ersten Buchstabens
            [sign] des ersten Sternzeichens
            [animal] des ersten Tieres
            [fruit] der ersten Frucht
            [playing-card] der ersten Spielkarte
        }
    .the-gen =
        { $subject ->
           *[number] der Zahl
            [day] des Tages
            [word] des Wortes
            [picture] des Bildes
            [month] des Monats
            [letter] des Buchstabens
            [sign] des Sternzeichens
            [animal] des Tieres
            [fruit] der Frucht
            [playing-card] der Spielkarte
        }
    .secret =
        { $gender ->
           *[feminine] die gedachte { noun }
            [masculine] der gedachte { noun }
            [neuter] das gedachte { noun }
        }
    .secret-acc =
        { $gender ->
            [masculine] den gedachten { noun.acc }
           *[other] { noun.secret }
        }
    .my =
        { $gender ->
           *[feminine] meine { noun }
            [masculine] mein { noun }
            [neuter] mein { noun }
        }
    .your =
        { $gender ->
           *[feminine] deine { noun }
            [masculine] dein { noun }
            [neuter] dein { noun }
        }
    .your-acc =
        { $gender ->
            [masculine] deinen { noun.acc }
           *[other] { noun.your }
        }
    .each =
        { $gender ->
           *[feminine] jede { noun }
            [masculine] jeder { noun }
            [neuter] jedes { noun }
        }
    .each-acc =
        { $gender ->
            [masculine] jeden { noun.acc }
           *[other] { noun.each }
        }
    .its =
        { $gender ->
           *[feminine] ihre
            [masculine] seine
            [neuter] seine
        }
    .it =
        { $gender ->
           *[feminine] sie
            [masculine] er
            [neuter] es
        }
    .it-acc =
        { $gender ->
           *[feminine] sie
            [masculine] ihn
            [neuter] es
        }
    .which =
        { $gender ->
           *[feminine] welche { noun }
            [masculine] welcher { noun }
            [neuter] welches { noun }
        }
    .which-acc =
        { $gender ->
            [masculine] welchen { noun.acc }
           *[other] { noun.which }
        }

think-of =
    { $subject ->
        [number] Denk dir eine Zahl von 1 bis { $max }
        [day] Denk an deinen Geburtstag
        [playing-card] Denk an irgendeine Spielkarte
       *[other] Denk an { noun.one-acc } von { $max } { noun.plural-dat }
    }

# Always nominative, so that no entry has to be inflected.
entry = <bdi>{ $entry }</bdi>
    .the =
        { FORM($forms, "article", "none") ->
            [der] der { entry }
            [die] die { entry }
            [das] das { entry }
           *[none]
                { $subject ->
                    [sign] das Sternzeichen { entry }
                    [month] der { entry }
                    [letter] das { entry }
                   *[other] { entry }
                }
        }
    .the-bold =
        { FORM($forms, "article", "none") ->
            [der] der <b>{ entry }</b>
            [die] die <b>{ entry }</b>
            [das] das <b>{ entry }</b>
           *[none]
                { $subject ->
                    [sign] das Sternzeichen <b>{ entry }</b>
                    [month] der <b>{ entry }</b>
                    [letter] das <b>{ entry }</b>
                   *[other] <b>{ entry }</b>
                }
        }

cards =
    { $cards ->
        [one] eine Karte
       *[other] { WORDS($cards) } Karten
    }
    .dat =
        { $cards ->
            [one] einer Karte
           *[other] { WORDS($cards) } Karten
        }

# An adverb, which may follow "Ecke".
corner =
    { $corner ->
       *[top-left] oben links
        [top-right] oben rechts
        [bottom-left] unten links
        [bottom-right] unten rechts
    }

hue =
    { $ink ->
       *[colour]
            { $colour ->
               *[blue] blauer Kreis
                [orange] oranges Quadrat
                [black] schwarze Raute
                [white] weiße Raute
                [green] grünes Haus
                [pink] rosa Herz
                [purple] lila Wolke
            }
        [black] { hue.shape }
    }
    .colour =
        { $colour ->
           *[blue] blau
            [orange] orange
            [black] schwarz
            [white] weiß
            [green] grün
            [pink] rosa
            [purple] lila
        }
    .shape =
        { $shape ->
           *[circle] Kreis
            [square] Quadrat
            [diamond] Raute
            [house] Haus
            [heart] Herz
            [cloud] Wolke
        }
    .weak-dat =
        { $ink ->
           *[colour]
                { $colour ->
                   *[blue] blauen Kreis
                    [orange] orangen Quadrat
                    [black] schwarzen Raute
                    [white] weißen Raute
                    [green] grünen Haus
                    [pink] rosa Herz
                    [purple] lila Wolke
                }
            [black] { hue.shape }
        }
    .in =
        { $shape ->
            [diamond] in der { hue.weak-dat }
            [cloud] in der { hue.weak-dat }
           *[other] im { hue.weak-dat }
        }
    .at =
        { $shape ->
            [diamond] bei der { hue.weak-dat }
            [cloud] bei der { hue.weak-dat }
           *[other] beim { hue.weak-dat }
        }

how-often = { WORDS($digit, form: "times") }
