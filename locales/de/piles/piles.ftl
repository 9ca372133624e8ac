piles-name = Jede Karte an jeden Platz
piles-lead = Eine nur gedachte Karte landet an dem Platz, den der Zuschauer nennt.
piles-effect =
    Ein Zuschauer denkt an eine von { $cards } Karten und nennt eine Zahl von 1 bis { $cards }. Die
    Karten werden { $deals }-mal auf Stapel verteilt, und er zeigt nur auf einen davon. Dann zählt
    er bis zu seiner Zahl ab und findet seine Karte.
piles-invite = Denk an eine Karte und bestimme, wo sie landet.
piles-rule =
    Es gibt { $cards } Karten, { $piles } Stapel und { $deals } Runden. Jeder Stapel über dem
    gezeigten schiebt die Karte nach unten: in der ersten Runde um 1 Platz, in jeder weiteren
    { $piles }-mal so weit wie zuvor.
piles-why =
    Jede Runde verteilt die Karten, die infrage kommen. Jedes Stapeln liefert eine Ziffer für die
    Zahl der Karten über ihr, zur Basis { $piles }.
piles-credit = Joseph Gergonne entwickelte 1813 diese Form eines viel älteren Tricks.

piles-step-ask =
    Der Zuschauer sieht die Karten durch, merkt sich eine und nennt eine Zahl von 1 bis { $cards }.
piles-step-work =
    Man zieht 1 von der Zahl ab, teilt durch { $piles }, das Ergebnis wieder durch { $piles } und so
    weiter, bis man { $deals } Reste hat. Das sind der Reihe nach die Sammelzahlen.
piles-step-deal =
    Man hält die Karten verdeckt und teilt sie offen von links nach rechts auf { $piles } Stapel
    aus. Dann fragt man, in welchem die Karte liegt.
piles-step-turn = Man dreht jeden Stapel als Ganzes um.
piles-step-gather =
    Man legt die Stapel verdeckt aufeinander. Die erste Sammelzahl sagt, wie viele <b>über</b> den
    gezeigten kommen.
piles-step-repeat =
    Für jede weitere Sammelzahl teilt man neu aus und sammelt ein. Dann zählt man von oben bis zur
    genannten Zahl und deckt diese Karte auf.
piles-example = Platz { $place } minus 1 ergibt { $less }. Die Sammelzahlen sind { $gathers }.
piles-figure-deal = Offen austeilen, in dieser Reihenfolge.
piles-figure-turn = Jeden Stapel umdrehen wie eine Buchseite.
piles-figure-gather = Von der Seite: die Anzahl der Stapel über dem gezeigten, der getönt ist.
piles-crib =
    Offen austeilen. Stapel umdrehen. Je Runde so viele Stapel <b>über</b> den gezeigten legen.
piles-place = Platz
piles-gathers = Sammelzahlen
piles-home = Nimm { $cards } verschiedene Karten oder nummeriere Zettel.

piles-patter-open =
    „Denk an eine dieser Karten. Berühr sie nicht und verrate sie nicht. Jetzt nenn mir eine Zahl.“
piles-patter-glance =
    Schauen Sie während der Wahl auf den Spickzettel oder berechnen Sie die Sammelzahlen beim
    Austeilen.
piles-patter-deal = „Achte auf deine Karte und verzieh keine Miene. Zeig nur auf ihren Stapel.“
piles-patter-gather =
    Nehmen Sie die Stapel beim Reden auf, als wäre die Reihenfolge egal. Geben Sie die Karten vor
    dem Schluss aus der Hand.
piles-patter-end = „Du hast die Karte gewählt und die Zahl auch. Nenne deine Karte und zähl ab.“
piles-again =
    Eine Wiederholung geht, denn eine neue Zahl gibt neue Sammelzahlen. Die Reihenfolge ist egal,
    lassen Sie also mischen.
piles-mishap-face-up =
    Liegt die Karte von unten gezählt dort, wo sie von oben liegen sollte, haben Sie die Stapel
    offen aufeinandergelegt.
piles-mishap-lost =
    Wird die Karte übersehen, breiten Sie jeden Stapel aus, ohne die Reihenfolge zu ändern, und
    fragen Sie neu.
piles-mishap-misdeal =
    Sind die Stapel ungleich, haben Sie falsch ausgeteilt. Sammeln Sie beliebig ein und beginnen Sie
    wieder mit der ersten Sammelzahl.

piles-aim-most = Die meisten berechnen aus den Sammelzahlen, wo eine Karte landet.
piles-aim-some = Einige bringen eine Karte an jeden Platz und erklären das mit der Basis { $piles }.
piles-perform =
    Die Klasse einigt sich auf eine Karte, während Sie wegschauen, und jemand nennt eine Zahl. Legen
    Sie den Spickzettel neben sich.
piles-hunt =
    Die Teams schneiden einen Kartensatz aus und lernen das Austeilen mit den Folien. Sie verfolgen
    eine bekannte Karte und notieren, wo sie je nach Einsammeln landet.
piles-found =
    Wo die Karte landet, hängt nur von den Sammelzahlen ab, und die letzte zählt am meisten.
piles-explain =
    Zeigen Sie, wie nach jeder Runde weniger Karten infrage kommen. Bauen Sie dann den Platz aus den
    Sammelzahlen auf.
piles-deepen =
    Rechnen Sie durch Teilen vom Platz aus rückwärts. Kennt die Klasse die Karten zur Basis 3,
    fragen Sie, woher sie solche Ziffern kennt.
piles-build = Die Teams planen einen Trick anderer Größe und testen ihn mit einem Teil ihrer Karten.
piles-further = Fragen Sie, warum der Startplatz der Karte keine Rolle spielt.
piles-mistake =
    Es wird vergessen, dass die oberste Karte auf Platz 1 liegt und keine über sich hat. Oft werden
    die Stapel auch offen aufeinandergelegt.
piles-support =
    Beginnen Sie mit 9 Karten, 3 Stapeln und 2 Runden und markieren Sie die Rückseite der gewählten
    Karte.
piles-challenge =
    Nimm 12 Karten. Teile erst auf 3 Stapel aus, dann auf 4. Was ist jetzt jeder Stapel über dem
    gezeigten wert?
piles-topics = Division mit Rest, Potenzen, Stellenwerte zu anderen Basen.
piles-plenary = Welche Sammelzahlen bringen die Karte ganz nach unten, und warum?
    .answer =
        Jedes Mal kommen alle anderen Stapel über den gezeigten. Dann ist jede Ziffer so groß wie
        möglich.
piles-reason =
    { $level ->
        [starter] Warum braucht der Zauberer mehr als eine Runde, um die Karte zu finden?
       *[other] Erkläre, warum { $deals } Runden reichen, um eine von { $cards } Karten zu finden.
    }
    .answer =
        Nach einer Runde kommen { $each } Karten infrage. Jede Runde teilt diese Anzahl durch
        { $piles }, nach { $deals } Runden bleibt also eine.

piles-slide-handling = So wird ausgeteilt
piles-slide-hunt = Verfolgt eine Karte
piles-slide-hunt-top =
    Wählt zusammen eine Karte. Teilt { $deals }-mal aus und legt ihren Stapel immer nach oben. Wo
    landet sie?
piles-slide-hunt-change =
    Legt nun in nur einer Runde einen Stapel darüber. Probiert jede Runde aus. Wie weit wandert die
    Karte?
piles-slide-narrow = Immer weniger
piles-slide-narrow-text =
    Jede Runde verteilt die möglichen Karten auf { $piles } Stapel. Wie viele bleiben jeweils?
piles-slide-worth = Was eine Sammelzahl wert ist
piles-slide-worth-text =
    Multipliziert die Anzahl der Stapel darüber mit ihrem Wert. Addiert alles und 1 für die Karte
    selbst.
piles-row-deal = Runde
piles-row-worth = Wert je Stapel
piles-row-above = Stapel darüber
piles-slide-any = An jeden Platz
piles-slide-base =
    Rückwärts gelesen sind die Sammelzahlen die Ziffern von { $less } zur Basis { $piles }.
piles-slide-sizes = Andere Größen
piles-slide-sizes-text =
    Jede weitere Runde multipliziert die Anzahl der Karten mit der Anzahl der Stapel.

piles-ask-place =
    Du legst Runde für Runde so viele Stapel über den gezeigten: { $gathers }. An welchem Platz
    landet die Karte?
piles-ask-gathers =
    Die Karte soll an Platz { $place } landen. Wie viele Stapel kommen in jeder Runde über den
    gezeigten?
piles-ask-narrow =
    Du verteilst { $count } Karten auf { $across } gleiche Stapel, und jemand zeigt auf einen. Wie
    viele Karten kommen infrage?
piles-ask-base = Schreib { $number } zur Basis { $piles }.
piles-ask-size = Wie viele Karten kannst du bei { $across } Stapeln und { $times } Runden nehmen?
piles-ask-deals =
    Wie viele Runden brauchst du bei { $across } Stapeln, um eine von { $count } Karten zu finden?

piles-play-think = Denk an eine Karte. Wähle dann ihren Platz.
piles-play-point = Runde { $number }: In welchem Stapel liegt deine Karte?
piles-play-pile = Stapel { $number }
piles-play-found = Hier ist die Karte an Platz { $number }: { $other }.
piles-play-gather =
    Gewünscht ist Platz { $number }, gezeigt wird der markierte Stapel. Wie viele Stapel kommen
    darüber?
piles-play-deal = Runde { $number } von { $other }
piles-play-right = Gut gemacht: Die Karte liegt an Platz { $number }.
piles-play-wrong = Die Karte liegt an Platz { $number }. Die richtigen Sammelzahlen: { $other }.

piles-too-many =
    { $piles } Stapel und { $deals } Runden brauchen { $cards } Karten, möglich sind höchstens
    { $most }
piles-wrong-length = die Liste lässt sich so nicht austeilen (Einträge: { $count })
piles-lengths = diese Längen passen: { $lengths }
