remainders-rule =
    { $level ->
        [starter]
            Ein Wort <b>passt</b>, wenn es einen Buchstaben weniger hat, als Karten in einem Stapel
            liegen. Es dürfen auch so viele Buchstaben dazukommen, wie der Stapel Karten hat. Bei
            sieben Karten: 6, 13 oder 20 Buchstaben.
       *[other]
            Ein Wort <b>passt</b>, wenn seine Buchstabenzahl um eins kleiner ist als ein Vielfaches
            der Kartenzahl je Stapel.
    }
remainders-piles-shrink =
    Bei fünf Paaren hat jeder Stapel anfangs fünf Karten und nach jedem Wort eine weniger.

remainders-moves =
    In diesem Stapel liegt A oben. Du legst <b>{ $moves }</b>-mal die oberste Karte nach unten.
    Welche Karte liegt jetzt oben?
remainders-count = Wie viele Buchstaben hat <b>{ $word }</b>?
remainders-divide =
    { $level ->
        [starter] Bündle immer <b>{ $pile }</b>. Wie viele bleiben übrig?
       *[other] Welcher Rest bleibt beim Teilen durch <b>{ $pile }</b>?
    }
remainders-counts =
    Notiere die drei kleinsten Buchstabenzahlen, die für Stapel mit <b>{ $pile }</b> Karten passen.
remainders-counts-above =
    Notiere die ersten drei Buchstabenzahlen über <b>{ $above }</b>, die für Stapel mit
    <b>{ $pile }</b> Karten passen.
remainders-which-words = Kreise die Wörter ein, die für Stapel mit <b>{ $pile }</b> Karten passen:
remainders-which-piles =
    Eine Spruchzeile hat <b>{ $letters }</b> Buchstaben. Nenne alle Stapelgrößen ab zwei, für die
    sie passt.
remainders-both =
    Was ist die kleinste Buchstabenzahl, die für Stapel mit <b>{ $first }</b> und auch für Stapel
    mit <b>{ $second }</b> Karten passt?
remainders-shortest =
    Wie viele Buchstaben hat ein ganzer Spruch für <b>{ $pairs }</b> Paare mindestens?
remainders-missing =
    Dieser Spruch ist für <b>{ $pairs }</b> Paare. Fülle die Lücke mit einem Wort, das passt:
remainders-write =
    Schreibe einen eigenen Spruch für { WORDS($pairs) } Paare. Er braucht { WORDS($words) } Wörter.
    Notiere unter jedem die Zahl der Buchstaben.
remainders-reason =
    { $level ->
        [starter] In jedem Stapel liegen zwei Karten. Was fällt dir an den Zahlen auf, die passen?
       *[core]
            Ein Wort passt für Stapel mit sechs Karten. Erkläre, warum es mit sechs Buchstaben mehr
            auch noch passt.
        [extension]
            Erkläre, warum es keine Rolle spielt, wie die Buchstaben eines Wortes auf die beiden
            Stapel verteilt werden.
    }
    .answer =
        { $level ->
            [starter] Es sind die ungeraden Zahlen.
           *[core]
                Jeder Zug verkleinert den Abstand zum Partner um eins, reihum in einem Ring aus
                sechs Karten. Sechs weitere Züge sind eine ganze Runde und enden am selben Platz.
            [extension]
                Die Stapel sind Spiegelbilder. Jeder Zug, egal in welchem, bringt den Partner der
                obersten verdeckten Karte einen Platz weiter nach oben. Es zählt nur die Gesamtzahl
                der Züge.
        }

remainders-division = { $count } : { $pile } = { $whole } Rest { $left }.
remainders-one-less = Jede ist um eins kleiner als ein Vielfaches von { $pile }.
remainders-factors = Es sind die Teiler von { $next }.
remainders-common-multiple = Das kleinste gemeinsame Vielfache ist { $next }, davon eins weniger.
remainders-missing-answer =
    Jedes Wort mit so vielen Buchstaben, denn die Stapel haben dann { $pile } Karten. Unseres war
    { $word }.
remainders-write-answer =
    Zum Beispiel: „{ $phrase }“ Die Wörter dürfen der Reihe nach so viele Buchstaben haben:
