force-name = Die Glückssumme
force-lead = Die Zahlen werden frei gewählt, und doch ist ihre Summe vorhergesagt.
force-effect =
    Eine gefaltete Vorhersage liegt auf dem Tisch. Ein Zuschauer kreist in einem Gitter { $side }
    frei gewählte Zahlen ein und addiert sie. Die Summe ist { $total }, genau wie vorhergesagt.
force-invite = Wähle Zahlen, wie du willst. Die Summe ist schon vorhergesagt.
force-rule =
    Jede Zahl im Gitter ist die Summe zweier versteckter Randzahlen, eine für ihre Zeile und eine
    für ihre Spalte. Eingekreist wird eine Zahl je Zeile und Spalte.
force-why =
    Das Gitter ist eine Additionstabelle ohne ihre Randzahlen. Die Kreise nutzen jede Zeile und jede
    Spalte einmal und ergeben daher immer die Summe der versteckten Randzahlen.
force-credit =
    Walter Gibson veröffentlichte die Idee 1938, Maurice Kraitchik 1942. Martin Gardner machte sie
    1957 bekannt.

force-step-predict =
    Man schreibt { $total } auf einen Zettel oder nimmt die gedruckte Vorhersage. Sie bleibt
    gefaltet gut sichtbar liegen.
force-step-ring =
    Der Zuschauer kreist eine Zahl ein und streicht die anderen Zahlen ihrer Zeile und ihrer Spalte.
force-step-repeat =
    Das wiederholt er mit Zahlen, die weder eingekreist noch gestrichen sind, bis es { $side }
    Kreise sind.
force-step-add = Er addiert die eingekreisten Zahlen und öffnet dann die Vorhersage.
force-on-card =
    Kreise eine Zahl ein. Streiche den Rest ihrer Zeile und Spalte. Wiederhole, bis keine frei ist.
    Addiere die Kreise.
force-foretold = Deine Zahlen ergeben zusammen
force-about = Zahlengitter
force-figure-rows = Ein Gitter mit diesen Zeilen: { $rows }
force-secret = <b>Das Geheimnis.</b> Die Summe ist immer { $total }. Schreib das vorher auf.
force-home = Schreib das Gitter für jede Vorführung ab oder nimm Spielsteine statt der Kreise.

force-patter-open =
    „Bevor wir uns trafen, habe ich etwas aufgeschrieben. Ich rühre es nicht mehr an.“
force-patter-choose =
    „Kreise irgendeine Zahl ein. Sicher? Noch kannst du wechseln. Danach sind ihre Zeile und Spalte
    für immer weg.“
force-patter-last =
    Für den letzten Kreis bleibt nur eine Zahl. Nennen Sie sie die Zahl des Schicksals. Lassen Sie
    eine zweite Person nachrechnen.
force-patter-room =
    Vor einem ganzen Saal bekommt jeder Gast ein anderes Gitter. Alle rufen ihre Summe gleichzeitig.
force-patter-end =
    „Eine einzige andere Wahl, und du hättest andere Zahlen. Was ist deine Summe? Lies bitte meine
    Vorhersage vor.“
force-again =
    Wiederholen Sie den Trick nicht mit derselben Summe und nehmen Sie das Gitter wieder an sich.
    Ein zweiter Versuch verrät ihn.
force-mishap-sum =
    Stimmt die Summe nicht, rechnen Sie gemeinsam nach, bevor die Vorhersage geöffnet wird.
force-mishap-line =
    Liegen zwei Kreise in einer Zeile oder Spalte, hätte eine der Zahlen gestrichen sein müssen.
    Lassen Sie diese neu wählen.

force-aim-most =
    Die meisten finden die versteckte Additionstabelle und sagen damit die Summe vorher.
force-aim-some = Einige können zu jeder Summe ein Gitter bauen und beweisen, dass es funktioniert.
force-perform =
    Schreiben Sie { $total } auf einen Zettel und falten Sie ihn. Zeigen Sie das Gitter auf der
    Folie. Jeden Kreis wählt jemand anderes.
force-hunt =
    Jedes Team hat ein anderes Gitter. Es kreist mit Bleistift auf mehrere Arten ein und vergleicht
    dann die Zeilen.
force-found =
    Die Summe ist immer { $total }, und zwei Zeilen unterscheiden sich in jeder Spalte um gleich
    viel.
force-explain =
    Füllen Sie gemeinsam eine Additionstabelle aus und wischen Sie die Randzahlen weg. Führen Sie
    jeden Kreis auf seine zwei Randzahlen zurück.
force-deepen =
    Lassen Sie Randzahlen zu einem Gitter finden und eine fehlende Zahl aus dem Abstand zweier
    Zeilen bestimmen.
force-build = Alle bauen ein Gitter zu einer eigenen Summe, etwa Omas Alter, und testen es zu zweit.
force-further =
    Lassen Sie die Möglichkeiten des Einkreisens zählen. Ältere beweisen den Trick mit Variablen als
    Randzahlen.
force-mistake =
    Es werden zwei Zahlen aus einer Zeile gewählt, oder ein paar Versuche gelten schon als Beweis.
force-support =
    Nehmen Sie ein Gitter mit 3 Zeilen und kleinen Zahlen und lassen Sie die Randzahlen stehen.
force-challenge =
    Zeige, dass jeder Block aus 4 mal 4 Tagen im Kalender funktioniert. Welche Summe ergibt er?
force-topics = Addition und Subtraktion, Addieren in beliebiger Reihenfolge, Beweisen mit Variablen.
force-plenary = Ihr addiert 1 zu jeder Zahl der obersten Zeile. Was passiert mit der Summe?
    .answer = Sie wächst um 1, denn in dieser Zeile liegt genau ein Kreis.
force-reason =
    { $level ->
        [extension]
            Ein Gitter hat die Randzahlen <i>a</i>, <i>b</i>, <i>c</i> für die Zeilen und <i>x</i>,
            <i>y</i>, <i>z</i> für die Spalten. Beweise, dass jedes Einkreisen dieselbe Summe
            ergibt.
       *[other] Warum ist die Summe gleich, egal welche Zahlen eingekreist werden?
    }
    .answer =
        { $level ->
            [extension]
                Jeder Kreis ist eine Zeilen- plus eine Spaltenvariable, und jede kommt einmal vor.
                Die Summe ist in jeder Reihenfolge <i>a</i> + <i>b</i> + <i>c</i> + <i>x</i> +
                <i>y</i> + <i>z</i>.
           *[other]
                In jeder Zeile und Spalte liegt ein Kreis, also wird jede Randzahl genau einmal
                addiert.
        }

force-slide-hunt = Überlistet das Gitter
force-slide-hunt-text =
    Probiert es dreimal. Vergleicht dann zwei Zeilen, Spalte für Spalte. Was fällt euch auf?
force-slide-table = Eine versteckte Tabelle
force-slide-table-text = Addiert die Randzahl jeder Zeile zur Randzahl jeder Spalte.
force-slide-total = Jede Randzahl einmal
force-slide-total-text = Aus welchen Randzahlen besteht jede eingekreiste Zahl?
force-slide-gaps = Findet, was versteckt ist
force-slide-gaps-text =
    Zwei Zeilen unterscheiden sich in jeder Spalte um gleich viel. Welche Zahl fehlt?
force-slide-headings =
    Gebt der obersten Zeile die Randzahl 0. Ihre Zahlen sind dann die Randzahlen der Spalten.
force-slide-make = Baut euer eigenes Gitter
force-slide-make-text =
    Wählt sechs Randzahlen, die zusammen eure Summe ergeben. Füllt die Tabelle aus und schreibt sie
    ohne Rand ab.
force-slide-ways = Wie viele Möglichkeiten?
force-slide-ways-text =
    Bei 3 Zeilen hat der Kreis in der obersten 3 Plätze. In der nächsten bleiben 2, in der letzten
    1.
force-slide-letters = Mit Variablen

force-ask-ring =
    Kreise in jeder Zeile eine Zahl ein, nie zwei in derselben Spalte. Was ist ihre Summe?
force-ask-fill = Fülle die Additionstabelle aus.
force-ask-total =
    Die Zeilen eines Gitters haben die Randzahlen { $rows }, die Spalten { $columns }. Welche Summe
    ergibt es?
force-ask-missing = Dieses Gitter ergibt immer dieselbe Summe. Welche Zahl fehlt?
force-ask-headings = Finde die versteckten Randzahlen.
force-ask-make = Baue eine Tabelle, die immer { $target } ergibt.
force-any-headings =
    Sechs beliebige Randzahlen mit der Summe { $target } und die ausgefüllte Tabelle.
force-ask-ways =
    Auf wie viele Arten kann man in einem Gitter mit { $count } Zeilen und { $count } Spalten
    einkreisen?

force-play-ring = Meine Vorhersage ist versiegelt. Tippe auf eine freie Zahl.
force-play-open = Vorhersage öffnen
force-play-add = Addiere deine Zahlen.
force-play-foretold = Meine Vorhersage: { $number }.
force-play-practise = Hier ist ein neues Gitter. Welche Summe sagst du vorher?
force-play-hint = Addiere eine Zahl aus jeder Zeile und jeder Spalte.
force-play-right = Gut gemacht: Es ist immer { $number }.
force-play-wrong = Es ist immer { $number }.

force-too-small =
    ein Gitter mit { $side } Zeilen kann nicht { $total } ergeben: seine kleinste Summe ist
    { $least }
force-too-few = für { $count } Versionen gibt es zu wenige verschiedene Gitter mit der Summe { $total }
force-larger-total = wählen Sie eine größere Summe oder weniger Versionen
