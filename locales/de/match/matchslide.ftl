matchslide-invite = Ihr entscheidet alles. Finden die Karten ihre Partner?

matchslide-stack = Jetzt ihr: Ordnet die Karten
matchslide-fewer-pairs = Nehmt nur fünf Paare.
matchslide-stack-how =
    Von jeder Sorte eine, dann die Partner in derselben Reihenfolge, alle verdeckt:
matchslide-cut = Hebt ab, sooft ihr wollt, aber mischt nicht.
matchslide-spell = Buchstabiert dann den Spruch
matchslide-split = Schiebt die obere Hälfte ab. Legt die andere umgedreht daneben.
matchslide-each-letter =
    Wählt bei jedem Buchstaben einen Stapel. Seine oberste Karte kommt nach unten.
matchslide-set-aside = Legt nach jedem Wort die beiden obersten Karten beiseite. Passen sie?
matchslide-set-aside-at-slashes = Legt bei jedem / die beiden obersten Karten beiseite. Passen sie?
matchslide-hunt = Welche Wörter passen?
matchslide-try-words = Probiert eigene Wörter. Notiert die, die zwei Partner nach oben bringen.
matchslide-predict =
    Sagt ein langes Wort voraus, das passt, und testet es. Die nächste Folie verrät das Geheimnis.

matchslide-mirror = Die beiden Stapel sind Spiegelbilder
matchslide-top-is-left = Die oberste Karte liegt jeweils links.
matchslide-move =
    { $moves ->
        [0] Wo ist der Partner der obersten verdeckten Karte?
       *[other]
            { $up ->
               *[yes] Buchstabe { $moves }: ein Zug im offenen Stapel
                [no] Buchstabe { $moves }: ein Zug im verdeckten Stapel
            }
    }
matchslide-gap =
    { $gap ->
        [0] Der Partner von { $card } liegt oben. Das Paar passt!
        [one] Über dem Partner von { $card } liegt eine Karte.
       *[other] Über dem Partner von { $card } liegen { WORDS($gap) } Karten.
    }
matchslide-rule = Passt auch ein längeres Wort?
matchslide-rule-answer = Ein Vielfaches der Stapelgröße minus eins
matchslide-remainders = Division mit Rest
matchslide-whole-rounds =
    Nach je fünf Zügen liegt A wieder oben. <b>Teilt</b> also durch fünf: Bündelt immer fünf. Was
    übrig bleibt, ist der <b>Rest</b>.
matchslide-so-many-moves = Drei Züge bringen <b>D</b> nach oben.
matchslide-test =
    Teilt die Buchstabenzahl durch die Stapelgröße. Ein Wort passt, wenn der Rest um eins kleiner
    ist als sie.
matchslide-remainder = Rest
matchslide-how-which = Addiert eins zur Buchstabenzahl. Welche Teiler hat das Ergebnis?
matchslide-how-both = Sucht die erste Zahl, die in beiden Einmaleinsreihen steht, und zieht eins ab.
matchslide-how-shortest =
    Die kürzeste passende Länge ist die Stapelgröße minus eins. Nach jedem Wort schrumpfen die
    Stapel.

matchslide-write = Schreibt euren eigenen Spruch
matchslide-write-words =
    { $words ->
        [one] Für { WORDS($pairs) } Paare braucht ihr ein Wort. Möglichst magisch!
       *[other] Für { WORDS($pairs) } Paare braucht ihr { WORDS($words) } Wörter. Möglichst magisch!
    }
matchslide-write-check = Prüft bei jedem Wort, ob seine Länge zur Stapelgröße passt.
matchslide-write-test =
    Testet den Spruch mit einem anderen Team. Geht es schief, sucht das falsche Wort.
