modular-name = Restekarten

modular-disguise =
    Jede Karte teilt heimlich durch ihre eigene Zahl, und die Formen sind die <b>Reste</b>. Bleibt
    kein Rest, fehlt die Zahl auf der Karte. So sieht { $secret } aus:
modular-keys =
    Der Schlüssel einer Form lässt auf seiner Karte den Rest dieser Form und auf den anderen keinen.
    Beim Addieren stellt also jeder Schlüssel einen Rest ein, ohne die anderen zu stören.
    { $modulus } ist durch die Zahl jeder Karte teilbar. Zieht man das ab, ändert sich darum auch
    kein Rest:
modular-theorem =
    Keine zwei Zahlen unter { $modulus } lassen dieselben Reste, denn die Zahlen, durch die wir
    teilen, sind teilerfremd. Das ist der <b>chinesische Restsatz</b>.
modular-by-hand =
    Nimm { cards } für die Schlüssel { $keys }. Teile jede Zahl bis { $max }, wie es die erste
    Tabelle sagt, und schreib sie in die Form ihres Rests. Der Schlüssel jeder Form kommt zuerst. So
    entsteht die zweite Tabelle.
modular-slip = <b>Dein Ergebnis ist zu groß.</b> Vielleicht musst du { $modulus } mehrmals abziehen.
modular-credit =
    Das Rätsel, eine Zahl aus ihren Resten zu finden, steht im <i>Sunzi Suanjing</i>, einem rund
    1500 Jahre alten chinesischen Buch. Qin Jiushao gab 1247 das allgemeine Verfahren an.

modular-flourish =
    Es geht auch ganz ohne Karten. Fragen Sie nach dem Rest beim Teilen durch die Zahl jeder Karte
    und addieren Sie dieselben Schlüssel.
modular-script-glimpse =
    Lernen Sie die Schlüssel vom Spickzettel. Dann müssen Sie nur wissen, welche Karte der Zuschauer
    hält, und können ihm in die Augen sehen.
modular-script-total =
    Rechnen Sie laufend mit und ziehen Sie { $modulus } ab, sobald es geht. So bleibt die Summe
    klein.
modular-script-mend-sum =
    Haben Sie schon das Falsche genannt, fragen Sie nach dem Richtigen. Suchen Sie es Karte für
    Karte und halten Sie bei der falsch beantworteten an.

modular-method-digits =
    { $shown ->
       *[yes] Auch jede Form hat einen Schlüssel: die erste Zahl in dieser Form auf der Karte.
        [no]
            Auch jede Form hat einen Schlüssel. In der Reihenfolge { $counts } sind das: { $table }.
    } Bei jeder Karte, auf der { noun.secret } steht, addiert man den Schlüssel der genannten Form.
    Dann zieht man { $modulus } ab, sooft es geht.
modular-method-digit = { hue }
modular-explain-add = Die Werte der Antworten addieren und { $modulus } abziehen, sooft es geht:
modular-young-add =
    Auch jede Form hat ihren Schlüssel. Such die Schlüssel der genannten Formen in der Tabelle und
    addiere sie. Zieh { $modulus } ab, sooft es geht. Das ist die Geheimzahl!
modular-young-why-keys =
    Jede Karte teilt eine Zahl in Gruppen auf, und die Form zeigt, wie viel übrig bleibt. Keine zwei
    Zahlen hier haben auf allen Karten dieselben Reste.
modular-home-why-add =
    Jede Karte teilt durch ihre eigene Zahl, und die Form zeigt den Rest. Keine zwei Zahlen unter
    { $modulus } lassen dieselben Reste, und die Summe der Schlüssel lässt genau die genannten.

modular-slide-keys = Jede Form auf jeder Karte hat ihren Schlüssel
modular-slide-divisions = Jede Karte ist eine Division
modular-slide-shapes =
    Die Form zeigt den <b>Rest</b>: das, was übrig bleibt. Das sind die Schlüssel:
modular-slide-add-keys = Addiert die Schlüssel der Formen. Zieht { $modulus } ab, sooft es geht.
modular-slide-biggest-key =
    Teilt und merkt euch den Rest. Bleibt keiner, kommt die Zahl nicht auf diese Karte.
modular-table-still-to-make = Karte
modular-table-take-away = Teilen
modular-table-leaves = Rest
modular-slide-notation =
    { $kind ->
        [keys] Von Zahlen zu Schlüsseln und zurück
       *[other] Zahlen als Reste schreiben
    }
modular-slide-written =
    { $kind ->
        [keys] Schlüssel
       *[other] Reste
    }
modular-slide-to-base = Legt für jede Karte eine Spalte an.
modular-slide-from-columns =
    Addiert den Schlüssel zu jedem Rest. Zieht { $modulus } ab, sooft es geht.
modular-slide-build-split = Teilt jede Zahl von 1 bis { $last }, wie es die Tabelle sagt.
modular-slide-build-write-shapes =
    Schreibt sie in die Form ihres Rests. Bleibt keiner, lasst sie weg.

modular-pattern =
    Auf jeder Karte fehlt eine Einmaleinsreihe, und die Formen kehren reihum wieder: Sie sind die
    Reste. Die Zahlen, die nur auf einer Karte stehen, sind die Schlüssel.
modular-lesson-aim-most =
    { $level ->
        [starter] Die meisten finden, was beim Aufteilen einer Zahl in Gruppen übrig bleibt.
       *[core] Die meisten bestimmen die Reste einer Zahl und finden daraus die Zahl wieder.
        [extension]
            Die meisten formulieren den chinesischen Restsatz und erklären, warum gemeinsame Teiler
            stören.
    }
modular-lesson-rule-of-keys = Fragen Sie, welchen Rest jeder Schlüssel bei den anderen Karten lässt.
modular-lesson-biggest-key =
    „Ich will { $secret } auf die Karten schreiben. Welcher Rest bleibt, wenn ich für diese Karte
    teile? Welche Form ist das?“
modular-lesson-apparatus =
    Geben Sie Plättchen zum Aufteilen in gleiche Gruppen und eine Einmaleinstafel aus.
modular-lesson-double-range =
    Bestimme die Schlüssel für Karten, die durch 2 und durch 7 teilen. (7; und 8, 2, 10, 4, 12 und
    6.)
modular-lesson-invent-keys =
    Addiere zwei Zahlen. Was passiert mit ihren Resten? (Sie addieren sich auch und beginnen beim
    Teiler wieder von vorn.)
modular-mistake =
    <b>Das Ergebnis der Division wird genannt statt des Rests.</b> Fragen Sie: „Wie viele bleiben
    übrig?“
modular-second-mistake =
    <b>„Mehr Karten reichen immer weiter.“</b> Eine Karte, die durch 2 teilt, bringt nichts neben
    einer, die durch 4 teilt.
modular-topics = Division mit Rest; Vielfache und gemeinsame Teiler; der chinesische Restsatz
modular-plenary-reach = Wie könnte der Trick weiter reichen?
modular-plenary-reach-any =
    Bei { $modulus } beginnen die Reste von vorn. Für mehr brauchen wir eine weitere Karte, deren
    Zahl zu den anderen teilerfremd ist.
modular-plenary-million =
    Sunzis Rätsel: In Dreiern gezählt bleiben 2, in Fünfern 3, in Siebenern 2. Wie viele sind es?
    .answer = 23. Auch 128 passt, und jede Zahl, die wieder um 105 größer ist.

modular-worksheet-rule-add =
    Addiere die Schlüssel der Formen einer Zahl und zieh { $modulus } ab, sooft es geht.
modular-worksheet-rule-biggest = Ihre Formen findest du, indem du teilst und die Reste notierst.
modular-worksheet-to-base =
    Schreib die Reste von <b>{ $secret }</b> in der Reihenfolge der Karten auf.
modular-worksheet-to-ordinary = Welche Zahl unter { $modulus } hat die Reste <b>{ $written }</b>?
modular-clue = bei { $divisor }er-Gruppen { $remainder }
modular-puzzle-sweets =
    Ich habe weniger als { $modulus } Bonbons. Beim Aufteilen ist der Rest { $clues }. Wie viele
    habe ich?
    .answer = <b>{ $secret }</b>{"\u2003"}{ $sum }
modular-puzzle-next = Welche Zahl nach <b>{ $secret }</b> lässt als nächste genau dieselben Reste?
    .answer = <b>{ $next }</b>{"\u2003"}Die Reste wiederholen sich im Abstand { $modulus }.
modular-puzzle-shared =
    Zwei Karten teilen durch <b>{ $first }</b> und durch <b>{ $second }</b>. Was ist die kleinste
    Zahl, die auf keiner steht?
    .answer =
        <b>{ $least }</b>{"\u2003"}Sie ist kleiner als das Produkt, wegen des gemeinsamen Teilers.
modular-reason =
    { $level ->
        [starter] Wähle eine Karte. Was fällt dir an den Zahlen auf, die dort fehlen?
       *[core] Erkläre, warum { $modulus } bei diesen Karten keine Geheimzahl sein kann.
        [extension] Beweise, dass keine zwei Zahlen unter { $modulus } dieselben Reste lassen.
    }
    .answer =
        { $level ->
            [starter] Sie gehören alle zu einer Einmaleinsreihe.
           *[core]
                Die Zahl lässt bei keiner Karte einen Rest und steht darum auf keiner, genau wie 0.
            [extension]
                Ihre Differenz ließe bei keiner Karte einen Rest. Die Teiler sind teilerfremd, also
                wäre sie ein Vielfaches von { $modulus }, und das ist zu groß.
        }
