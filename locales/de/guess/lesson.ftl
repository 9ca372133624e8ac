lesson-lead =
    { $level ->
        [starter] Eine Stunde mit { $deck }, 1 bis { $max }, für Klasse 2 bis 4.
       *[core] Eine Stunde mit { $deck }, 1 bis { $max }, für Klasse 5 bis 8.
        [extension] Eine Stunde mit { $deck }, 1 bis { $max }, ab Klasse 9.
        [mixed] Eine Stunde mit { $deck }, 1 bis { $max }, für eine heterogene Lerngruppe.
    }

lesson-day-first = Erst kommt der Tag, dann der Monat.
lesson-stands-for = { CAPITAL(noun.each) } steht für eine Zahl:

lesson-aim-most =
    { $level ->
        [starter]
            Die meisten finden die Karten einer Zahl, indem sie die Zahl in Schlüssel zerlegen.
       *[core] Die meisten können jede Zahl in Schlüssel zerlegen und eigene Karten herstellen.
        [extension]
            Die meisten können erklären, warum jede Geheimzahl ihr eigenes Antwortmuster hat.
    }
lesson-aim-some =
    { $level ->
        [starter]
            Einige können ein Muster auf einer Karte beschreiben und damit Vorhersagen treffen.
       *[core] Einige können erklären, warum der Trick immer klappt.
        [extension]
            Einige können das beweisen und bestimmen, wie weit eine beliebige Anzahl Karten reicht.
    }
lesson-aim-parity =
    { $level ->
        [starter]
            Die meisten können die Symbole auf Karten zählen und gerade von ungeraden Anzahlen
            unterscheiden.
       *[other]
            Die meisten finden eine Lüge mithilfe der Parität, also der geraden oder ungeraden
            Anzahl jedes Symbols.
    }
lesson-aim-some-lies =
    { $level ->
        [starter] Einige können an den ungeraden Anzahlen eine Lüge erkennen.
       *[core]
            Einige können erklären, was die Prüfkarten leisten und warum die ungeraden Anzahlen die
            Lüge verraten.
        [extension]
            Einige können beweisen, dass Paritätsprüfungen jeden einzelnen Fehler korrigieren, zwei
            aber nicht.
    }
lesson-aim-some-primes =
    Einige können erklären, warum der Trick immer klappt: Jede Zahl hat nur eine
    Primfaktorzerlegung.
lesson-skills =
    { $level ->
        [extension] Kopfrechnen; Muster erkennen; Vermuten und Beweisen
       *[other] Kopfrechnen; Muster erkennen; Vermuten und Begründen
    }

lesson-turn-back = Drehen Sie sich um, während jemand der Klasse heimlich { noun.a-acc } zeigt.
lesson-stack =
    Lehnen Sie die Karte ohne Fenster an die Tafel. Halten Sie jede andere hoch und lassen Sie die
    ganze Klasse antworten. Stellen Sie sie vor die erste: bei Ja aufrecht, bei Nein auf den Kopf.
lesson-pin-up =
    Hängen Sie die großen Karten vorab im Raum auf und lassen Sie die Klasse auf die passenden
    zeigen. Auch die Folien zeigen sie, eine nach der anderen.
lesson-hold-up =
    Zeigen Sie jede Karte auf den Folien oder halten Sie die großen Karten hoch, und lassen Sie die
    Klasse antworten.
lesson-invite = { think-of }. Zeig { noun.it-acc } allen außer mir.
lesson-which-cards = Also, auf welchen Karten steht { noun.it }?
lesson-this-card = Also, steht { noun.it } auf dieser Karte?
lesson-which-shape =
    { $ink ->
       *[colour] In welcher Farbe?
        [black] In welcher Form?
    }
lesson-may-lie = Ihr dürft mich einmal anlügen. Einigt euch auf eine Karte.
lesson-repeat-stack =
    Führen Sie den Trick dreimal vor. Beim letzten Mal darf die Klasse zusehen, wie mit jeder Karte
    weniger Felder offen bleiben.
lesson-repeat =
    Führen Sie den Trick dreimal vor. Beim letzten Mal soll sich die Klasse die <i>Ja</i>-Karten
    merken.
lesson-promise =
    „Ich kann keine Gedanken lesen und habe die Karten nicht auswendig gelernt. Am Ende der Stunde
    könnt ihr das alle auch.“
lesson-page-performs =
    Auch die Webseite mit den Folien kann zaubern: Klicken Sie die Antworten der Klasse an, und
    es erscheint die Lösung, ohne den Rechenweg.

lesson-give-out =
    Teilen Sie die kleinen Karten aus. In Partnerarbeit wählen die Lernenden { noun.a-acc }, legen
    die zugehörigen Karten heraus und suchen einen Zusammenhang. Fragen Sie in dieser Reihenfolge
    und nur bei Bedarf:
lesson-notice = Was fällt euch an den Karten auf? Was ist gleich, was ist verschieden?
lesson-swap =
    Hier ist meine nummerierte Liste. Was passiert, wenn ihr { noun.each-acc } durch { noun.its }
    Nummer ersetzt?
lesson-one-window =
    Legt eine Fensterkarte auf die Karte ohne Fenster. Vergleicht, was ihr seht, mit ihrer Liste.
    Was seht ihr, wenn ihr sie dreht?
lesson-places-open = Wie viele Felder sind nach einer Karte noch offen? Und nach zwei?
lesson-follow-colours =
    { $ink ->
       *[colour]
            Verfolgt die Farben auf jeder Karte. In welcher Reihenfolge kommen sie? Wann wechseln
            sie?
        [black]
            Verfolgt die Formen auf jeder Karte. In welcher Reihenfolge kommen sie? Wann wechseln
            sie?
    }
lesson-one-card-shapes =
    { $ink ->
       *[colour]
            Welche Zahlen stehen nur auf einer Karte? Vergleicht jede mit der ersten Zahl ihrer
            Karte. Was könnte die Farbe bedeuten?
        [black]
            Welche Zahlen stehen nur auf einer Karte? Vergleicht jede mit der ersten Zahl ihrer
            Karte. Was könnte die Form bedeuten?
    }
lesson-one-card = Welche Zahlen stehen nur auf einer Karte? Wo stehen sie dort?
lesson-one-key-card =
    Welche Zahlen stehen nur auf einer der Karten mit mehreren Symbolen? Wo stehen sie dort?
lesson-find-cards = Sucht die Karten für { $secret }.
lesson-count-suits = Zählt ihre Symbole. Behaltet dann nur die mit zwei oder mehr.
lesson-corners = Schaut in die Ecken oben links. Wie kommt ihr damit auf { $secret }?
lesson-corners-shapes =
    { $ink ->
       *[colour]
            Schaut in die Ecken oben links und jeweils auf die Farbe der Zahl. Wie kommt ihr damit
            auf { $secret }?
        [black]
            Schaut in die Ecken oben links und jeweils auf die Form um die Zahl. Wie kommt ihr
            damit auf { $secret }?
    }
lesson-test-idea = Klappt eure Idee auch bei { $secret }? Findet ihr eine Zahl, bei der sie versagt?
lesson-turn-round =
    Ein Team, das die Regel gefunden hat, führt Ihnen den Trick vor. Gehen Sie die Rechnung auf den
    Folien durch. Kehren Sie den Trick dann um und zerlegen Sie eine Zahl in ihre Schlüssel.
lesson-rule-of-keys =
    Fragen Sie, wie man von einem Schlüssel zum nächsten kommt, bevor die Folie es verrät.
lesson-biggest-key =
    „Ich will { $secret } auf die Karten schreiben. Was ist der größte Schlüssel, der passt? Was
    bleibt übrig?“
lesson-biggest-key-times =
    „Ich will { $secret } auf die Karten schreiben. Was ist der größte Schlüssel, der passt, und wie
    oft passt er? Was bleibt übrig?“
lesson-biggest-factor =
    „Ich will { $secret } auf die Karten schreiben. Was ist der größte Schlüssel, durch den die Zahl
    teilbar ist? Was ergibt das Teilen?“
lesson-which-primes =
    „Ich will { $secret } auf die Karten schreiben. Welche Primzahlen stecken darin, und wie oft?“
lesson-pieces = Der Anteil jeder Primzahl ist ein Schlüssel, also steht { $secret } { $where }.
lesson-record =
    Halten Sie fest, wie oft jeder Stellenwert gebraucht wurde, und benennen Sie das Ergebnis:
    { $secret } ist { $numeral } zur Basis { $base }.
lesson-notation =
    Leiten Sie von den Schlüsseln zu einer Zahlschreibweise über. Rechnen Sie gemeinsam ein Beispiel
    je Richtung, dann füllt die Klasse die Lücken der Tabelle.
lesson-try-keys =
    Die Lernenden füllen die Lücken der Tabelle und prüfen dann jede Antwort mit ihren Karten.
lesson-check-cards =
    Zählen Sie nun jedes Symbol auf diesen Karten. Wo die Anzahl ungerade ist, kommt { $secret } auf
    die Prüfkarte des Symbols, damit sie gerade wird.
lesson-take-card-away =
    Zeigen Sie zuletzt alle Karten für { $secret } außer der mit { $suits }, wie bei einer Lüge.
lesson-add-card =
    Zeigen Sie zuletzt alle Karten für { $secret } und dazu die mit { $suits }, wie bei einer Lüge.
lesson-count-again = Die Klasse zählt erneut: Genau bei diesen Symbolen ist die Anzahl ungerade.
lesson-windows-add =
    Zeigen Sie, dass die Summe der Schlüssel der <i>Ja</i>-Karten dasselbe liefert wie die Fenster.
    Bei den Karten, die die Klasse gleich herstellt, wird addiert.
lesson-same-answers =
    Fragen Sie: Könnten zwei Zahlen dieselben Antworten haben? Was ginge dann schief?

lesson-collect = Sammeln Sie die kleinen Karten ein oder lassen Sie sie umdrehen.
lesson-fill-in =
    Jedes Team trägt die Zahlen von 1 bis { $last } der Reihe nach in die Blankokarten ein.
lesson-fill-in-shapes =
    Jedes Team trägt die Zahlen von 1 bis { $last } der Reihe nach in die Blankokarten ein und
    zeichnet um jede ihre Form.
lesson-fill-in-checks = Zuerst kommen die Karten mit Schlüssel, dann die Prüfkarten.
lesson-spare-boxes = Manche Kästchen können leer bleiben.
lesson-test-set = Die Teams testen ihre Kartensätze gegenseitig.
lesson-bug =
    „Wenn der Trick schiefgeht: prima, dann geht ihr auf Fehlersuche. Welche Karte ist schuld?“

lesson-hand-out =
    Teilen Sie die Arbeitsblätter aus. Jedes hat eigene Zahlen, Lösungswege dürfen also frei
    besprochen werden. In einem kleinen Zahlenraum wiederholen sich allerdings manche Aufgaben, und
    manche Zahlen sind etwas leichter als andere.
lesson-always-works =
    <b>„Es hat dreimal geklappt, also klappt es immer.“</b> Fragen Sie, wie man sicher sein kann,
    ohne jede Zahl zu probieren.

lesson-fewer-numbers =
    Bleiben Sie im Zahlenraum bis { $max }. Dafür genügen die Karten mit den Schlüsseln { $keys };
    legen Sie die anderen weg.
lesson-no-windows = Legen Sie die Fensterkarten nebeneinander und lassen Sie nur ihre Listen lesen.
lesson-no-lies =
    Erlauben Sie anfangs keine Lügen und nutzen Sie nur die Karten mit mehreren Symbolen.
lesson-apparatus =
    { $level ->
        [starter]
            Lassen Sie jeden Schlüssel als Turm aus Steckwürfeln bauen und Zahlen aus ganzen Türmen
            zusammensetzen.
       *[core]
            Lassen Sie jeden Schlüssel auf einen Zettel schreiben und Zahlen aus Zetteln legen, den
            größten zuerst.
        [extension]
            Lassen Sie eine Tabelle mit einer Spalte je Schlüssel anlegen und vor dem
            Verallgemeinern die ersten Zahlen eintragen.
    }
lesson-coins =
    { $level ->
        [extension]
            Lassen Sie für jeden Schlüssel eine Spalte anlegen und die Ziffer jeder Form eintragen.
       *[other]
            Deuten Sie die Schlüssel als Münzen: Jede Zahl wird mit möglichst wenigen bezahlt. Die
            Formen zählen die Münzen.
    }
lesson-factor-trees =
    Geben Sie eine Einmaleinstabelle aus und zeichnen Sie gemeinsam Zerlegungsbäume.
lesson-keep-cards =
    Die Karten dürfen neben dem Arbeitsblatt liegen, zur Kontrolle nach jedem eigenen Versuch.

lesson-double-range =
    Erweitert die Karten auf den doppelten Zahlenraum. Muss eine Zahl die Karte wechseln? (Nein, es
    kommen nur Zahlen dazu.)
lesson-design-windows =
    Entwerft auf Karopapier Fensterkarten für 0 bis 7. Wo müssen die Löcher hin? (Die Zahlen in zwei
    Viererzeilen schreiben. Bei jeder Karte die Zahlen ihrer Liste ausschneiden.)
lesson-five-suits =
    Wie viele Karten lassen sich mit fünf Symbolen unterscheiden, und wie viele könnten Schlüssel
    haben? (31 Karten: fünf zum Prüfen und 26 mit Schlüssel.)
lesson-most-cards =
    { $key-count ->
        [one] Auf wie vielen Karten steht eine Zahl höchstens? (Auf einer, erstmals bei { $sum }.)
       *[other]
            Auf wie vielen Karten steht eine Zahl höchstens? (Auf { WORDS($key-count) }, erstmals
            bei { $sum }.)
    }
lesson-invent-keys =
    Erfindet eigene Schlüssel. Was muss für sie gelten, damit jede Zahl eine Summe verschiedener
    Schlüssel ist? (Jeder darf höchstens um eins größer sein als die Summe der vorigen.)
lesson-more-answers =
    Was wäre, wenn jede Frage { WORDS($answers) } mögliche Antworten hätte? Wie weit reichen dann
    vier Karten? (Bis { $answers }<sup>4</sup> − 1 = { GROUPED($reach) }.)
