balanced-name = Waagekarten
balanced-sign =
    { $digit ->
        [1] Schlüssel addieren
       *[2] abziehen
    }
balanced-balance =
    Ein Paket mit dem Gewicht { $secret } auf einer Balkenwaage, ausgeglichen durch Gewichte:
    { $sum }.

balanced-weights =
    Stell dir die Schlüssel { $keys } als Gewichte einer Balkenwaage vor und die Geheimzahl als
    Paket in der linken Schale. Ein Gewicht rechts zählt <i>plus</i>. Ein Gewicht neben dem Paket
    zählt <i>minus</i>, als <b>negative Zahl</b>. So sieht { $secret } aus:
balanced-shapes =
    Zu jedem Gewicht gibt es eine Karte, und die Form einer Zahl sagt, in welche Schale es kommt.
    Wird es nicht gebraucht, fehlt die Zahl auf der Karte. Also steht { $secret } { $where }.
balanced-tripling =
    Die Gewichte 1 und 3 wiegen alles bis 4. Das nächste darf schon 9 sein, denn zieht man 4 ab, ist
    man wieder bei 5. Jeder Schlüssel kann also das Dreifache des vorigen sein. Diese Schreibweise
    heißt <b>balanciertes Ternärsystem</b>.
balanced-last-key = Dieser Kartensatz endet früher, darum genügt { $key } als letzter Schlüssel.
balanced-by-hand =
    Nimm { cards } und schreib auf jede oben links einen Schlüssel: { $keys }. Bilde daraus jede
    Zahl bis { $max }. Schreib sie auf die Karte jedes benutzten Schlüssels: in einer Form, wenn du
    ihn addierst, in einer anderen, wenn du ihn abziehst. So sollte es aussehen:
balanced-slip =
    <b>Addiert statt abgezogen.</b> Dann liegst du um das Doppelte dieses Schlüssels daneben.
balanced-credit =
    Diese Schlüssel lösen das Rätsel der vier Gewichte, die alles von 1 bis 40 wiegen. Fibonacci
    stellte es 1202. Benannt ist es nach Claude-Gaspard Bachet, der es im 17. Jahrhundert
    veröffentlichte.

balanced-flourish =
    Wer die alten Karten kennt, addiert Ihre Schlüssel und liegt falsch. Lassen Sie ihn probieren
    und nennen Sie dann das Richtige.
balanced-script-mend-sum =
    Haben Sie schon das Falsche genannt, fragen Sie nach dem Richtigen. Suchen Sie es Karte für
    Karte und halten Sie bei der falsch beantworteten an.

balanced-method-digits =
    Man beginnt mit dem größten Schlüssel. Bei jeder Karte, auf der { noun.secret } steht, wird der
    Schlüssel { $counts }.
balanced-method-digit =
    { $digit ->
        [1] { hue.at } addiert
       *[2] { hue.at } abgezogen
    }
balanced-young-add =
    Beginne mit dem größten Schlüssel. Addiere jeden oder zieh ihn ab, wie es die Form sagt. Das ist
    die Geheimzahl!
balanced-young-why-keys =
    Für jede Zahl addiert man manche Schlüssel und zieht andere ab. Ihre Formen verraten, welche.
balanced-home-why-add =
    Die Schlüssel sind wie Gewichte einer Waage. Für jede Zahl addiert man manche und zieht andere
    ab. Ihre Formen verraten, welche.

balanced-slide-weights = Die Schlüssel sind Gewichte einer Waage
balanced-slide-pans = Ein Gewicht neben dem Paket wird abgezogen.
balanced-slide-add-keys = Das sind die Ja-Karten. Addiert jeden Schlüssel oder zieht ihn ab.
balanced-slide-biggest-key =
    Beginnt mit dem größten Schlüssel. Nehmt ihn nur, wenn die kleineren zusammen nicht reichen. War
    es zu viel, ist der Rest negativ: Zieht einen Schlüssel ab.
balanced-table-take-away = Nehmen
balanced-slide-notation =
    { $kind ->
        [keys] Von Zahlen zu Schlüsseln und zurück
       *[other] Zahlen mit Vorzeichen schreiben
    }
balanced-slide-written =
    { $kind ->
        [keys] Schlüssel
       *[other] Vorzeichen
    }
balanced-slide-to-base = Legt für jeden Schlüssel eine Spalte an.
balanced-slide-from-columns =
    Schreibt jedes Zeichen unter seinen Schlüssel, den größten zuerst, und rechnet aus.
balanced-slide-build-split =
    Bildet jede Zahl von 1 bis { $last }, indem ihr Schlüssel addiert und abzieht.
balanced-slide-build-write-shapes =
    Schreibt sie auf die Karte jedes Schlüssels, in der Form für Plus oder Minus.

balanced-pattern =
    Bei der einen Form wird der Schlüssel der Karte addiert, bei der anderen abgezogen. Das ergibt
    die Geheimzahl. Die Schlüssel wachsen schneller als beim Verdoppeln, weil die kleinen auch
    rückwärts zählen können.
balanced-lesson-aim-most =
    { $level ->
        [starter] Die meisten können eine Zahl durch Addieren und Abziehen von Schlüsseln bilden.
       *[core] Die meisten rechnen über die Null hinweg und bilden so jede Zahl aus den Schlüsseln.
        [extension] Die meisten schreiben positive und negative Zahlen im balancierten Ternärsystem.
    }
balanced-lesson-biggest-key =
    „Ich will { $secret } abwiegen. Reichen die kleineren Gewichte, oder brauche ich dieses? War es
    zu viel? Um wie viel?“
balanced-lesson-apparatus =
    Nutzen Sie eine echte Waage mit Würfeltürmen oder Sprünge auf einer Zahlengeraden, die unter
    null reicht.
balanced-lesson-double-range =
    Welche Zahlen unter null lassen sich bilden? (Die Gegenzahl jeder Zahl auf den Karten: alle
    Vorzeichen umkehren.)
balanced-lesson-invent-keys =
    Schaffen vier andere Gewichte mehr als 1, 3, 9 und 27? (Nein. Jedes hat drei Plätze, das sind 81
    Möglichkeiten: 40 positive, 40 negative und null.)
balanced-mistake =
    <b>„Ein Schlüssel darf nicht größer als die Zahl sein.“</b> Doch, man geht danach zurück: 2 ist
    3 − 1.
balanced-second-mistake =
    <b>„−4 ist mehr als −1.“</b> Zeigen Sie beide auf der Zahlengeraden. −4 heißt: Wir sind 4 zu
    weit gegangen.
balanced-topics =
    Negative Zahlen; Addieren und Subtrahieren über die Null; Dreierpotenzen; Gleichgewicht
balanced-plenary-reach = Wie könnte der Trick weiter reichen?
balanced-plenary-reach-any =
    Über der Summe der Schlüssel braucht er einen neuen. Der darf das Doppelte dieser Summe plus
    eins sein.
balanced-plenary-million = Wie viele Gewichte bräuchte man, um alles bis tausend zu wiegen?
    .answer = Sieben: 1, 3, 9, 27, 81, 243 und 729. Zusammen ergeben sie { GROUPED(1093) }.

balanced-worksheet-rule-add =
    Die Form einer Zahl sagt, ob du den Schlüssel der Karte addierst oder abziehst.
balanced-worksheet-rule-biggest =
    Nimm einen Schlüssel nur, wenn die kleineren zusammen nicht reichen.
balanced-worksheet-to-base =
    Schreib <b>{ $secret }</b> mit einem Zeichen je Schlüssel, den größten zuerst: + für Addieren, −
    für Abziehen, 0 für Weglassen.
balanced-worksheet-to-ordinary = Welche Zahl hat die Zeichen <b>{ $written }</b>?
balanced-puzzle-weights =
    Ein Paket von <b>{ $secret }</b> Gramm liegt in der linken Schale. Du hast Gewichte von
    { $keys } Gramm. Wie bringst du die Waage ins Gleichgewicht?
    .answer =
        <b>{ $terms }</b>{"\u2003"}Rechts: { $added }. { $count ->
            [0] Keins neben dem Paket.
           *[other] Neben dem Paket: { $taken }.
        }
balanced-puzzle-negative =
    Bilde <b>−{ $secret }</b> aus den Schlüsseln. Nimm jeden höchstens einmal.
    .answer = <b>{ $opposite }</b>{"\u2003"}In { $terms } alle Vorzeichen umkehren.
balanced-puzzle-heaviest =
    Du hast <b>{ $count }</b> Gewichte: 1, 3, 9 und so weiter, jedes das Dreifache des vorigen. Wie
    schwer darf das Paket höchstens sein?
    .answer = <b>{ $reach }</b>{"\u2003"}Alle addieren.
balanced-reason =
    { $level ->
        [starter] Es gibt keinen Schlüssel 2. Wie bilden die Karten trotzdem die 2?
       *[core]
            Die Schlüssel 1 und 3 reichen bis 4. Erkläre, warum der nächste 9 sein kann, aber nicht
            10.
        [extension]
            Erkläre, warum <i>n</i> Gewichte nie mehr als (3<sup><i>n</i></sup> − 1) : 2
            verschiedene Pakete wiegen können.
    }
    .answer =
        { $level ->
            [starter] Die 3 addieren und die 1 abziehen.
           *[core]
                Als Nächstes braucht man 5, und abziehen kann man höchstens 4. 9 − 4 ist 5, aber 10
                − 4 ist 6.
            [extension]
                Jedes hat drei Plätze, also gibt es 3<sup><i>n</i></sup> Möglichkeiten. Eine ergibt
                null, die übrigen bilden Paare aus positiv und negativ.
        }
