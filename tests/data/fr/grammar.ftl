quoted = «{"\u00A0"}{ $text }{"\u00A0"}»
noun =
    { $subject ->
       *[number] nombre
        [letter] lettre
    }
    .gender =
        { $subject ->
            [letter] feminine
           *[other] masculine
        }
entry = <bdi>{ $entry }</bdi>
    .to =
        { FORM($forms, "article", "none") ->
            [le] au { entry }
            [la] à la { entry }
            [l] à l’{ entry }
           *[none] à { entry }
        }
hue =
    { $shape ->
       *[circle] cercle bleu
        [house] maison verte
    }
