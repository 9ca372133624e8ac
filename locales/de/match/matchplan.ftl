matchplan-lead =
    { $level ->
        [starter]
            Eine Stunde zur Division mit Rest, mit { WORDS($pairs) } Kartenpaaren, für Klasse 2 bis
            4.
       *[core]
            Eine Stunde zur Division mit Rest, mit { WORDS($pairs) } Kartenpaaren, für Klasse 5 bis
            8.
        [extension]
            Eine Stunde zur Division mit Rest, mit { WORDS($pairs) } Kartenpaaren, ab Klasse 9.
        [mixed]
            Eine Stunde zur Division mit Rest, mit { WORDS($pairs) } Kartenpaaren, für eine
            heterogene Lerngruppe.
    }

matchplan-handling =
    Stapeln Sie verdeckt von jeder Sorte eine Karte, dann die Partner in derselben Reihenfolge.
    Lassen Sie abheben. Schieben Sie die obere Hälfte ab und legen Sie die andere umgedreht, also
    offen, daneben. Bei jedem Buchstaben des Spruchs wählt jemand einen Stapel und legt dessen
    oberste Karte nach unten. Nach jedem Schritt (die Buchstaben sind unten gezählt) legen Sie die
    beiden obersten Karten beiseite.
matchplan-rule =
    Die letzten beiden Karten passen zusammen, ebenso jedes abgelegte Paar. Jede Buchstabenzahl ist
    um eins kleiner als ein Vielfaches der jeweiligen Stapelgröße, und nur darauf kommt es an.

matchplan-aim-most =
    { $level ->
        [starter] Die meisten können Buchstaben bündeln und sagen, wie viele übrig bleiben.
       *[other]
            Die meisten erkennen am Rest, ob ein Wort passt, und können einen passenden Spruch
            schreiben.
    }
matchplan-aim-some =
    { $level ->
        [starter] Einige können einen passenden Spruch schreiben.
       *[core] Einige können erklären, warum die Wahl des Stapels keine Rolle spielt.
        [extension]
            Einige können die Regel beweisen und Anzahlen finden, die für mehrere Stapelgrößen
            passen.
    }

matchplan-perform =
    Ordnen Sie einen Kartensatz, bevor die Klasse kommt. Lassen Sie jemanden abheben und rufen Sie
    dann bei jedem Buchstaben jemand anderen auf.
    .said =
        „Ihr entscheidet alles, ich rühre die Reihenfolge nicht an. Welcher Stapel: offen oder
        verdeckt?“
matchplan-page-performs =
    Die Webseite mit den Folien hat Karten, die alle sehen können. Klicken Sie auf den Stapel, den
    die Klasse nennt.
matchplan-fewer-pairs = Zum Forschen genügen fünf Paare. Lassen Sie den Rest weglegen.
matchplan-give-out =
    Teilen Sie die kleinen Karten aus. Die Lernenden schneiden sie aus, ordnen sie und führen den
    Trick anhand der Folien einmal durch. Fragen Sie in dieser Reihenfolge und nur bei Bedarf:
matchplan-any-word =
    Geht es mit jedem Wort? Probiert zuerst euren Namen. Ordnet die Karten nach einem Fehlschlag
    neu.
matchplan-record = Welche Buchstabenzahlen passen für { $pile }er-Stapel? Und bei weniger Karten?
matchplan-face-up = Breitet beide Stapel so aus, dass ihr alles seht. Was haben sie gemeinsam?
matchplan-pattern =
    Es kommt nur auf die Zahl der Buchstaben an. Eins weniger als die Stapelgröße passt, ebenso eins
    weniger als jedes Vielfache davon.
matchplan-how-many-moves =
    „Nach wie vielen Zügen ist der Abstand also weg? Was passiert, wenn wir weitermachen?“
matchplan-remainder =
    { $level ->
        [starter]
            Bündeln Sie die Buchstaben eines langen Wortes in { $pile }er-Gruppen. Volle Gruppen
            sind ganze Runden und ändern nichts. Das Wort passt, wenn der Rest { $left } ist.
       *[core]
            Ganze Runden ändern nichts, es zählt nur der Rest. Bei { $pile }er-Stapeln teilt man die
            Buchstabenzahl durch { $pile }: Der Rest muss { $left } sein.
        [extension]
            Ganze Runden ändern nichts, es zählt nur der Rest. Bei { $pile }er-Stapeln muss er
            { $left } sein. Führen Sie den Begriff ein: Die Anzahl ist kongruent −1 modulo der
            Stapelgröße.
    }
matchplan-write-how =
    { $words ->
        [one] Jedes Zweierteam sucht ein Wort für { WORDS($pairs) } Kartenpaare und testet es.
       *[other]
            Jedes Zweierteam schreibt einen Spruch aus { WORDS($words) } Wörtern für
            { WORDS($pairs) } Kartenpaare und testet ihn mit einem anderen Team. Satzzeichen zählen
            nicht; ä, ö, ü und ß sind je ein Buchstabe.
    }
matchplan-bug =
    „Wenn der Trick schiefgeht: prima, dann geht ihr auf Fehlersuche. Welches Wort ist schuld?“
matchplan-hand-out =
    Teilen Sie die Arbeitsblätter aus. Jedes hat eigene Wörter und Zahlen, Lösungswege dürfen also
    frei besprochen werden.

matchplan-mistake-choice =
    <b>„Es kommt darauf an, welchen Stapel ich nehme.“</b> Lassen Sie ein Wort ganz mit dem einen
    Stapel buchstabieren, dann ganz mit dem anderen.
matchplan-mistake-pile =
    <b>Für jedes Wort wird dieselbe Stapelgröße genommen.</b> Die Stapel verlieren nach jedem Wort
    eine Karte.
matchplan-mistake-deal =
    <b>Die obere Hälfte wird einzeln abgezählt.</b> Das kehrt sie um. Sie muss in einem Stück
    abgeschoben werden.

matchplan-support-few = Nehmen Sie nur zwei oder drei Paare und lassen Sie alle Karten sichtbar.
matchplan-support-ring =
    Legen Sie einen Stapel im Kreis aus und lassen Sie die Buchstaben mit dem Finger reihum
    abzählen, wie auf einer Uhr.
matchplan-challenge-name =
    Schreibt einen Spruch, in dem euer Name vorkommt. Wo kann der Name stehen?
matchplan-challenge-word =
    Welche Wortlänge bis zu zwölf Buchstaben passt für die meisten Stapelgrößen? (Elf, für Stapel
    mit 2, 3, 4, 6 und 12 Karten.)
matchplan-topics = Division mit Rest; Vielfache und Teiler; Vermuten und Begründen
