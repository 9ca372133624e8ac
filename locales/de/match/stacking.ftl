stacking-title = { $title }: Legefolge
stacking-lead = So ordnet man { WORDS($pairs) } Paare gewöhnlicher Spielkarten.
stacking-mates =
    Zwei Spielkarten sind <b>Partner</b>, wenn sie denselben Wert haben und beide rot oder beide
    schwarz sind. Pik gehört zu Kreuz, Herz zu Karo. Jede Zeile wird von links nach rechts gelesen:
    Die erste Karte liegt im verdeckten Päckchen oben.
stacking-top = Die obere Hälfte
stacking-bottom = Die untere Hälfte: die Partner in derselben Reihenfolge
stacking-any-cards =
    Andere Karten gehen auch, solange beide Hälften dieselbe Reihenfolge haben. Abheben darf man
    beliebig oft, mischen nie. Der Spruch lautet:
stacking-whole-deck = Das ganze Spiel
stacking-jokers =
    Die Joker weglassen. Jede Farbe vom Ass bis zum König ordnen, Schwarz und Rot im Wechsel. Das
    ergibt 26 Paare und braucht einen Spruch mit 25 Schritten.
stacking-rank =
    { $rank ->
        [1] A
        [11] B
        [12] D
        [13] K
       *[other] { $rank }
    }
