stack-name = Die Gedankenlesekarten
stack-lead =
    Es wird abgehoben, { $spectators } Personen nehmen je eine Karte, und jede Karte wird erraten.
stack-effect =
    Die Zuschauer heben einen Stapel aus { $cards } Karten beliebig oft ab, und { $spectators } von
    ihnen nehmen je eine Karte. Einige bittet man aufzustehen, der Konzentration wegen. Dann nennt
    man alle Karten.
stack-invite = Hebt ab und nehmt Karten. Errät der Zauberer alle?
stack-rule =
    Die Karten bilden einen Kreis, und Abheben ändert nur seinen Anfang. 1 heißt stehen, 0 heißt
    sitzen. Im Uhrzeigersinn gelesen kommt jedes Muster genau einmal vor.
stack-why =
    Jede der { $spectators } Personen steht oder sitzt, das ergibt { $cards } Muster. In der
    Legefolge kommt jedes Muster einmal vor. Es verrät also, wo abgehoben wurde.
stack-credit =
    Charles Jordan erfand den Trick. Solche Kreise heißen nach Nicolaas de Bruijn, und diese Fassung
    folgt Persi Diaconis und Ron Graham.

stack-step-order =
    Man stapelt die Karten verdeckt in der Legefolge, die erste zuoberst. Gemischt wird nie.
stack-step-cut = Jeder darf beliebig oft abheben, also den oberen Teil nach unten legen.
stack-step-take =
    { $spectators } Personen nehmen nacheinander die oberste Karte, vom Zauberer aus von links nach
    rechts. So nummeriert man sie auch, ab 1.
stack-step-read =
    Man sucht die Nummern der Stehenden auf dem Spickzettel. Er nennt alle Karten, vom Zauberer aus
    von links.
stack-say-stand =
    { $kind ->
        [red] „Steh bitte auf, wenn du Herz oder Karo hast.“
        [animal] „Steh bitte auf, wenn du ein Tier hast.“
       *[own] „Steh bitte auf, wenn deine Karte von dieser Sorte ist: { $heading }.“
    }
stack-like = dieselbe wie { $first }
stack-crib = Aus eigener Sicht von links nummerieren, in der Reihenfolge des Ziehens.
stack-standing = Es stehen
stack-their-cards = Ihre Karten
stack-order = Die Legefolge
stack-order-lead = Zeile für Zeile lesen. Die erste Karte liegt im verdeckten Stapel oben.
stack-ordinary = Aus einem normalen Kartenspiel diese Karten heraussuchen und den Rest weglegen.
stack-figure-people = Eine Reihe von Personen, 1 für stehend und 0 für sitzend: { $marks }
stack-figure-circle = Ein Kreis, von oben im Uhrzeigersinn gelesen: { $marks }
stack-figure-graph = Vier Punkte, 00, 01, 10 und 11, verbunden durch acht Pfeile.
stack-home =
    Schneide diese acht Karten aus und lass sie in dieser Reihenfolge. Sie reichen für drei
    Personen.

stack-patter-open =
    „Heb ab und gib die Karten weiter. Noch einmal abheben. Niemand kann wissen, was jetzt oben
    liegt.“
stack-patter-muddle =
    „Seht eure Karte an und denkt fest daran. Nein, das sind zu viele Gedanken auf einmal.“
stack-patter-read =
    Legen Sie den Spickzettel in ein Notizbuch und lesen Sie ihn, während Sie scheinbar Eindrücke
    notieren. Nennen Sie zuerst die Karten der Sitzenden und lassen Sie sich bei der letzten Zeit.
stack-again =
    Sammeln Sie die Karten von Ihnen aus von rechts nach links ein, jede verdeckt oben auf den
    Stapel. Dann stimmt die Legefolge wieder.
stack-mishap-dropped =
    Fallen die Karten herunter oder werden gemischt, machen Sie nicht damit weiter. Wechseln Sie zu
    Ersatzkarten oder einem anderen Trick und sortieren Sie später.
stack-mishap-stander =
    Steht oder sitzt jemand irrtümlich, nennt der Spickzettel falsche Karten. Fragen Sie also
    vorher: „Sind alle sicher?“ Ist eine Karte falsch, lassen Sie sich die Karte dieser Person
    zeigen und suchen Sie die Zeile, die sie an deren Platz hat. Nennen Sie die übrigen nach dieser
    Zeile.
stack-mishap-reversed =
    Stimmen die Karten nicht, obwohl sich niemand vertan hat, prüfen Sie, ob Nummer 1 die Person mit
    der ersten Karte ist.

stack-aim-most =
    Die meisten listen die Dreiermuster auf und bestimmen mit einem Achterkreis die Karten.
stack-aim-some = Einige bauen einen solchen Kreis und erklären, wie groß er sein kann.
stack-perform =
    Legen Sie die Karten vor der Stunde. Zaubern Sie für { $spectators } Personen in einer Reihe,
    mit dem Spickzettel in einem Buch.
stack-hunt =
    Jedes Team schneidet acht Karten aus und teilt sie in zwei Sorten. Es listet die Muster für drei
    Personen auf und prüft, was Abheben mit einem Kartenkreis macht.
stack-found = Es gibt acht Muster, und Abheben ändert nie die Reihenfolge im Kreis.
stack-explain =
    Lesen Sie rundherum jede Dreierfolge und haken Sie sie auf der Liste ab. Schließen Sie dann von
    einem Muster auf seinen Platz.
stack-deepen = Lassen Sie die Muster für zwei, drei, vier und fünf Personen zählen.
stack-build =
    Die Teams bauen einen eigenen Achterkreis, schreiben einen Spickzettel und zaubern für drei
    andere.
stack-further = Ältere deuten den Kreis als Weg über alle Pfeile eines Graphen.
stack-mistake =
    Muster, die über die letzte Karte hinausgehen, werden vergessen, oder der Kreis wird rückwärts
    gelesen.
stack-support = Beginnen Sie mit vier Karten und zwei Personen: 0, 0, 1, 1.
stack-challenge = Baue einen Kreis aus sechzehn Karten für vier Personen.
stack-topics = Alle Fälle auflisten, Zweierpotenzen, Binärmuster und Graphen.
stack-plenary =
    Könnten drei Personen durch Stehen und Sitzen auch bei neun Karten ihre Karten verraten?
    .answer = Nein. Es gibt nur acht Muster, also hätten zwei Plätze im Stapel dasselbe.
stack-reason = Warum darf jedes Muster nur einmal im Kreis vorkommen?
    .answer =
        Ein doppeltes Muster würde zu zwei Plätzen passen. Der Zauberer wüsste nicht, welche Karten
        gezogen wurden.

stack-slide-hunt = Stehen und sitzen
stack-slide-hunt-list =
    Schreibt 1 für Stehen und 0 für Sitzen. Listet alle Muster für drei Personen auf.
stack-slide-hunt-cut =
    Legt eure acht Karten im Kreis aus. Nehmt sie der Reihe nach auf, hebt ab und legt sie neu aus.
    Was ist anders?
stack-slide-window = Lest im Kreis herum
stack-slide-window-text =
    Beginnt irgendwo und lest drei Zeichen im Uhrzeigersinn. Kommt ein Muster doppelt vor?
stack-slide-patterns = Mehr Personen, mehr Karten
stack-slide-patterns-text = Jede weitere Person verdoppelt die Anzahl der Muster.
stack-people = Personen
stack-patterns = Muster
stack-slide-circle = Baut einen Achterkreis
stack-slide-circle-text =
    Beginnt mit 0, 0, 0. Hängt eine 1 an, wenn die letzten drei Zeichen dann ein neues Muster
    bilden, sonst eine 0. Hört bei acht Zeichen auf.
stack-slide-graph = Ein Weg im Graphen
stack-slide-graph-text =
    Jedes Muster ist ein Pfeil von seinen ersten zu seinen letzten beiden Zeichen. Ein Weg, der
    jeden Pfeil einmal nutzt, ergibt einen Kreis.

stack-ask-read =
    Beginne an Platz { $place } und lies drei Zeichen im Uhrzeigersinn. Wie lautet das Muster?
stack-ask-locate = Drei Personen bilden das Muster { $marks }. An welchem Platz beginnt es?
stack-ask-patterns = Wie viele Muster können { $count } Personen durch Stehen oder Sitzen bilden?
stack-ask-people = Wie viele Personen brauchst du für { $count } Karten?
stack-ask-finish = Fülle die Lücken so, dass jedes Dreiermuster einmal im Kreis vorkommt.
stack-ask-follow = Welche zwei Pfeile können im Graphen direkt auf { $marks } folgen?

stack-play-cut = Heb ab, sooft du willst.
stack-play-cut-button = Abheben
stack-play-cuts = Bisher abgehoben: { $number }-mal
stack-play-take = Karten nehmen
stack-play-stand = Tippe auf die Karten derer, die aufstehen.
stack-play-ready = Lies unsere Gedanken
stack-play-named = Ich sehe, wer steht, und nenne: { $number }.
stack-play-slip = Jemand stand oder saß irrtümlich. Eure Karten: { $number }.
stack-play-practise =
    Aufgestanden: { $number }. Nimm den Spickzettel. Welche Karte hat Person { $other }?
stack-play-right = Gut gemacht. Die Karten: { $number }.
stack-play-wrong = Diese nicht. Die Karten: { $number }.

stack-needs-kinds = dieser Trick braucht zwei Sorten von Karten, etwa Tiere und Früchte
stack-two-columns = geben Sie eine Liste mit zwei Spalten an, eine je Sorte
stack-two-folders = legen Sie die Bilder in zwei Unterordner, einen je Sorte
stack-wrong-shape = es gibt { $first } von der einen Sorte und { $second } von der anderen
stack-shapes = geben Sie je Sorte 4 für 3 Zuschauer an, 8 für 4 oder 16 für 5
