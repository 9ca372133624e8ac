match-trick-name = Das letzte Paar passt
match-lead = Dein Freund entscheidet alles, und trotzdem finden die Karten ihre Partner.

match-effect = Der Effekt
match-two-piles =
    Auf dem Tisch liegen zwei Stapel mit je { WORDS($pairs) } Karten. Dein Freund buchstabiert einen
    Zauberspruch und verändert bei jedem Buchstaben einen Stapel seiner Wahl. Immer zwei Karten
    werden beiseitegelegt. Die letzten beiden passen zusammen. Dann deckst du die anderen auf, und
    <i>jedes</i> Paar passt. Der Spruch lautet:

match-cards = Die Karten
match-back = eine verdeckte Karte
match-mates =
    Du brauchst jede Karte zweimal, alle mit gleicher Rückseite. Zwei Karten, die zusammenpassen,
    heißen <b>Partner</b>.

match-perform = So führst du den Trick vor
match-pictures = In den Bildern liegt die oberste Karte links, und alle Karten sind aufgedeckt.
match-save-room =
    Aus Platzgründen nutzen sie nur { WORDS($pairs) } Paare und den Spruch { $phrase }.
match-stack =
    <b>Ordne die Karten</b> heimlich und verdeckt: von jeder Sorte eine, dann ihre Partner in
    derselben Reihenfolge:
match-cut =
    <b>Lass deinen Freund abheben</b>, sooft er mag, aber nicht mischen. Einmaliges Abheben könnte
    das ergeben:
match-split =
    <b>Teile das Päckchen.</b> Schieb die obere Hälfte ab, ohne ihre Reihenfolge zu ändern, und leg
    sie verdeckt hin. Dreh die andere Hälfte um und leg sie offen daneben:
match-spell-word = <b>Buchstabiert das erste Wort.</b>
match-spell-line = <b>Buchstabiert das erste Wort oder die erste Zeile.</b>
match-each-letter =
    Bei jedem Buchstaben wählt dein Freund einen Stapel und legt dessen oberste Karte nach unten.
match-suppose =
    { $up ->
        [0]
            Angenommen, er wählt bei „<bdi>{ $step }</bdi>“ für einen Buchstaben den verdeckten
            Stapel:
       *[other]
            Angenommen, er wählt bei „<bdi>{ $step }</bdi>“ { WORDS($down, form: "times") } den
            verdeckten Stapel und { WORDS($up, form: "times") } den offenen:
    }
match-set-aside =
    <b>Leg die beiden obersten Karten beiseite</b>, zusammen und ohne die verdeckte zu zeigen:
match-finish =
    { $pairs ->
        [2]
            <b>Eine Karte bleibt</b> in jedem Stapel. Dreh die verdeckte um: Sie passen zusammen.
            Lass das wirken und zeig dann das andere Paar.
       *[other]
            <b>Mach so weiter</b>, bis in jedem Stapel nur eine Karte liegt. Dreh die verdeckte um:
            Sie passen zusammen. Lass das wirken und zeig dann alle anderen Paare.
    }
match-row-down = Verdeckter Stapel
match-row-up = Offener Stapel
match-row-aside = Abgelegt

match-why = Warum es klappt
match-ring =
    <b>Abheben ändert nichts Wichtiges.</b> Stell dir das Päckchen zu einem Ring gebogen vor. Jede
    Karte liegt ihrem Partner gegenüber, und Abheben dreht nur den Ring. Beide Hälften enthalten
    also immer dieselben Sorten in derselben Reihenfolge.
match-mirror =
    <b>Umdrehen kehrt die Reihenfolge um.</b> Jetzt sind die Stapel Spiegelbilder: Die oberste Karte
    des einen ist der Partner der untersten Karte des anderen.
match-cards-above =
    { $gap ->
        [one] Bei { WORDS($pairs) } Karten je Stapel liegt über diesem Partner eine Karte.
       *[other]
            Bei { WORDS($pairs) } Karten je Stapel liegen über diesem Partner { WORDS($gap) }
            Karten.
    }
match-no-choice =
    <b>Die Wahl ist gar keine.</b> Behalte den Partner der obersten verdeckten Karte im Auge. Bei
    einem Zug im offenen Stapel steigt dieser Partner um einen Platz. Bei einem Zug im verdeckten
    Stapel liegt eine neue Karte oben, und deren Partner liegt einen Platz höher als der vorige. So
    oder so schrumpft der Abstand um eins.
match-gap-gone =
    { $gap ->
        [one] Nach einem Zug ist er weg, und die beiden obersten Karten sind Partner.
       *[other] Nach { WORDS($gap) } Zügen ist er weg, und die beiden obersten Karten sind Partner.
    }
match-rule =
    Nimmst du sie weg, ist der Rest wieder gespiegelt, mit je einer Karte weniger. Stapel mit
    <i>N</i> Karten brauchen also <i>N</i> − 1 Buchstaben. Weitere <i>N</i> Züge führen noch einmal
    um den Ring, darum passen auch 2<i>N</i> − 1 oder 3<i>N</i> − 1 Buchstaben:
match-pile-size = Karten je Stapel
match-letters-that-work = Passende Buchstabenzahlen
match-our-phrase = Unser Spruch

match-write = Schreib deinen eigenen Spruch
match-try-eleven = Für welche Stapelgrößen passt ein Wort mit elf Buchstaben?
    .answer =
        { $piles }. Zähle zur Buchstabenzahl eins dazu: 11 + 1 = 12. Es passt jeder Stapel, dessen
        Größe ein Teiler von 12 ist.
match-try-mend =
    Jemand probiert „{ $phrase }“ mit { WORDS($pairs) } Paaren. An welchem Wort scheitert es?
    Ersetze es.
    .answer =
        { $word } hat { $letters } Buchstaben, aber { $pile }er-Stapel brauchen { $counts } und so
        weiter. Jedes Wort mit einer solchen Länge passt.
match-try-own =
    Schreib einen eigenen Spruch für fünf Paare. Wähle die Länge seiner vier Wörter mit der Tabelle
    und teste ihn dann mit den Karten.
    .answer = Es gibt viele. Hier sind zwei: { $phrases }
match-try-whole-deck =
    Ein ganzes Pokerblatt hat 26 Paare. Wie viele Buchstaben hat der erste Schritt dafür mindestens?
    Und der ganze Spruch?
    .answer =
        25 im ersten Schritt, also am besten eine Zeile aus mehreren Wörtern. Insgesamt 25 + 24 + …
        + 1 = 325.

match-credit-heading = Woher der Trick kommt
match-credit =
    Howard Adams erfand diesen Trick und veröffentlichte ihn 1984 in <i>OICUFESP</i>. Martin Gardner
    beschrieb ihn im Februar 2010 in der Zeitschrift <i>GAMES</i> und forderte seine Leser auf,
    einen Spruch für mehr Karten oder sogar für das ganze Spiel zu finden.
match-answers = Lösungen
