fibonacci-name = Fibonacci-Karten

fibonacci-sequence =
    Beginne mit 1 und 2 und addiere immer die letzten beiden Zahlen, um die nächste zu erhalten. Das
    sind die <b>Fibonacci-Zahlen</b>.
fibonacci-keys =
    { $cards ->
        [one] Sie liefern den Schlüssel dieses Kartensatzes: { $keys }.
       *[other] Sie liefern die Schlüssel dieses Kartensatzes: { $keys }.
    }
fibonacci-greedy =
    Jede natürliche Zahl ist eine Summe verschiedener Fibonacci-Zahlen. Nimm einfach immer die
    größte, die noch hineinpasst. So geht es mit { $secret }:
fibonacci-zeckendorf =
    Das ist die <b>Zeckendorf-Summe</b> von { $secret }. Jede Zahl steht auf den Karten ihrer
    Zeckendorf-Summe und auf keiner anderen. Addierst du die Schlüssel, hast du sie also wieder.
fibonacci-neighbours = Nie zwei Nachbarn
fibonacci-why-no-neighbours =
    Eine solche Summe enthält nie zwei benachbarte Schlüssel. Zwei Nachbarn ergeben zusammen die
    nächste Fibonacci-Zahl. Würden beide passen, hättest du stattdessen diese größere genommen.
fibonacci-theorem =
    Eine Zahl lässt sich oft auf mehrere Arten aus Fibonacci-Zahlen bilden, aber nur auf eine ohne
    Nachbarn. Das ist der Satz von Zeckendorf, und er schenkt dir einen zweiten Trick. Zeig die
    Karten der Reihe nach. Nach jedem Ja weißt du, dass ein Nein folgt, und kannst es ansagen, bevor
    dein Freund hinsieht.

fibonacci-by-hand =
    Bilde jede Zahl bis { $max } aus den Schlüsseln. Nimm immer den größten, der passt.
fibonacci-try-neighbours =
    2 + 3 = 5. Warum steht die 5 dann nicht auf den Karten mit den Schlüsseln 2 und 3?
    .answer =
        Sie sind Nachbarn. Der größte passende Schlüssel ist die 5 selbst, also steht sie nur auf
        dieser Karte.
fibonacci-try-sum = Finde die Zeckendorf-Summe von { $max }.
    .answer =
        { $key-count ->
            [1] Das ist eine Fibonacci-Zahl, sie steht also allein.
           *[other] { $sum }.
        }
fibonacci-try-binary =
    Binärkarten haben die Schlüssel 1, 2, 4, 8 und so weiter. Wie viele bräuchte man bis { $max }?
    .answer =
        { $fewer ->
           *[yes]
                { CAPITAL(WORDS($binary, form: "feminine")) }, hier sind es { WORDS($cards) }.
                Fibonacci-Karten verschenken jedes Antwortmuster mit zweimal Ja hintereinander.
            [no]
                { CAPITAL(WORDS($binary, form: "feminine")) }, genau wie hier. Bei größeren
                Kartensätzen braucht das Binärsystem weniger.
        }
fibonacci-slip =
    <b>Zweimal Ja hintereinander.</b> Liegen die Karten der Reihe nach, kann das nicht sein. Zeig
    diese beiden noch einmal.
fibonacci-credit =
    Die Zahlen verdanken ihren Namen Leonardo von Pisa, genannt Fibonacci, der 1202 über sie
    schrieb; indische Gelehrte der Verskunst kannten sie Jahrhunderte früher. Der Satz ist nach dem
    belgischen Militärarzt Édouard Zeckendorf benannt, obwohl Gerrit Lekkerkerker ihn zuerst
    veröffentlichte. Die Karten folgen dem alten Binärtrick, dessen Erfinder wir nicht kennen.

fibonacci-flourish =
    Kein Geheimnis steht auf zwei benachbarten Karten. Zeigen Sie die Karten also nach Schlüsseln
    geordnet, dann gehört nach einem Ja die nächste Ihnen. Das lässt sich auf zwei Arten nutzen.
fibonacci-skip =
    <b>Überspringen.</b> Werfen Sie sie ungesehen beiseite. Man wird schwören, Sie hätten die halben
    Karten ausgelassen.
    .said = „Ich empfange schon etwas. Die hier brauchen wir gar nicht.“
fibonacci-foretell =
    <b>Vorhersagen.</b> Halten Sie sie an die Brust, sagen Sie das Nein an und lassen Sie erst dann
    nachsehen.
    .said =
        „Sag kein Wort. Auf dieser Karte wirst du <b>nicht</b> fündig. Sieh nach. Habe ich recht?“
fibonacci-reminder = Liegen die Karten der Reihe nach, folgt auf ein Ja immer ein Nein.

fibonacci-pattern =
    Jeder Schlüssel ist die Summe der beiden davor, und die Schlüssel der <i>Ja</i>-Karten ergeben
    zusammen die Geheimzahl. Keine Zahl steht auf zwei benachbarten Karten.
fibonacci-mistake-any-keys =
    <b>„Hauptsache, die Summe stimmt.“</b> Die meisten Zahlen lassen sich auf mehrere Arten bilden.
    Die Karten nutzen nur die, bei der der größte Schlüssel zuerst kommt.
fibonacci-mistake-double =
    <b>„Die Schlüssel verdoppeln sich.“</b> Am Anfang sieht es so aus. Fragen Sie nach den
    Differenzen.
fibonacci-mistake-ones =
    <b>Beginn mit zweimal 1.</b> Die Folge beginnt oft so, aber eine zweite Karte mit dem Schlüssel
    1 würde nie gebraucht.
fibonacci-topics = Zahlenfolgen und ihre Bildungsregeln; Fibonacci-Zahlen; Greedy-Algorithmen
fibonacci-reason =
    { $level ->
        [starter]
            Sieh dir die Schlüssel der Reihe nach an. Wie findest du mit zwei Schlüsseln den
            nächsten?
       *[core] Keine Zahl steht auf zwei benachbarten Karten. Erkläre, warum.
        [extension]
            Beweise: Zieht man die größte passende Fibonacci-Zahl ab, passt die nächstkleinere nicht
            mehr in den Rest.
    }
    .answer =
        { $level ->
            [starter] Man rechnet sie zusammen.
           *[core]
                Zwei benachbarte Schlüssel ergeben zusammen den nächsten. Der ist größer und wäre
                zuerst genommen worden.
            [extension]
                Würden beide passen, dann auch ihre Summe, also die nächstgrößere Fibonacci-Zahl.
                Dann wäre die erste nicht die größte passende gewesen.
        }
