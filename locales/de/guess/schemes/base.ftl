base-name = Karten zur Basis { $base }

base-ordinary =
    Im Zehnersystem ist jede Stelle zehnmal so viel wert wie die rechts daneben.
base-ten =
    Darum spricht man von der <b>Basis 10</b>, und diese Karten fragen deinen Freund einfach nach
    seinen Ziffern. So sieht { $secret } aus:
base-other =
    An der Zehn ist nichts Besonderes. Bei der <b>Basis { $base }</b> ist jede Stelle
    { WORDS($base, form: "times") } so viel wert wie ihre Nachbarin, und die Ziffern gehen von 0 bis
    { $top }.
base-letters =
    { $base ->
        [11] Eine Ziffer muss ein einzelnes Zeichen sein, also helfen Buchstaben aus: A ist 10.
        [12]
            Eine Ziffer muss ein einzelnes Zeichen sein, also helfen Buchstaben aus: A ist 10, B ist
            11.
       *[other]
            Eine Ziffer muss ein einzelnes Zeichen sein, also helfen Buchstaben aus: A ist 10, B ist
            11 und so weiter.
    }
base-here-is = Die Zahl { $secret } schreibt man dann { $numeral }:
base-one-question =
    Jede Karte stellt eine Frage, etwa: „Steht an der Einerstelle eine 1?“ Ihr Schlüssel ist diese
    Ziffer mal dem Stellenwert. Also steht { $secret } { $where }, und das Addieren der Schlüssel
    baut die Zahl Stelle für Stelle wieder auf.
base-why-so-many = Warum { WORDS($top) } Karten für jede Stelle?
base-card-for-each-digit =
    An einer Stelle können { WORDS($base) } verschiedene Ziffern stehen, aber zu einer Karte gibt es
    nur Ja oder Nein. Darum bekommt jede Ziffer ihre eigene Karte, außer der 0: Sagt dein Freund bei
    allen Karten einer Stelle Nein, muss dort 0 stehen. Das macht { $base } − 1 = { $top } Karten je
    Stelle, und darunter ist höchstens ein Ja.
base-empty-cards =
    Dieser Kartensatz endet bei { $max }. Manche Karten der höchsten Stelle wären leer und fallen
    deshalb weg.
base-place-worth = Stellenwert
base-keys-of-place = Schlüssel der Karten
base-three-names =
    Bei der Basis 3 heißen die beiden Karten einer Stelle oft <b>A</b> (für die Ziffer 1) und
    <b>B</b> (für die Ziffer 2). Karte 1A hat also den Schlüssel 1, Karte 1B den Schlüssel 2, Karte
    3A den Schlüssel 3 und so weiter. Mit diesen Namen steht { $secret } auf { $names }.

base-by-hand-split = Zerlege jede Zahl bis { $max } in volle { $base }er und den Rest.
base-by-hand-write =
    Schreib die Zahl auf die Karte jedes Teils, außer wenn er 0 ist. So sollte es aussehen:
base-try-slip =
    Dein Freund sagt Ja bei der Karte mit dem Schlüssel 1 und bei der mit dem Schlüssel 2. Woher
    weißt du, dass er sich vertan hat?
    .answer =
        Beide Karten fragen nach der Einerstelle, und dort können nicht 1 und 2 zugleich stehen.
base-try-expand = Schreib { $secret } als Summe aus Ziffern mal Stellenwerten.
    .answer = { $secret } = { $expansion }.
base-try-convert = Schreib { $secret } zur Basis { $base }.
    .answer = { $numeral }, denn { $secret } = { $expansion }.
base-try-binary =
    Binärkarten haben die Schlüssel 1, 2, 4, 8 und so weiter. Wie viele bräuchte man bis { $max }?
    Sind das weniger als hier?
    .answer =
        { $fewer ->
           *[yes]
                { CAPITAL(WORDS($binary, form: "feminine")) }, also weniger als die
                { WORDS($cards) } hier. Keine Basis braucht je weniger Karten als das Binärsystem.
            [no]
                { CAPITAL(WORDS($binary, form: "feminine")) }, genau wie hier. Keine Basis braucht
                je weniger Karten als das Binärsystem.
        }
base-slip =
    <b>Zweimal Ja an einer Stelle.</b> Das kann nicht stimmen. Zeig diese beiden Karten noch einmal.
base-credit =
    Die klassischen Karten sind binär. Guglielmo Vescos Aufsatz <i>Guess my number! From binary
    magic to general bases</i> (arXiv:2510.01844) überträgt den Trick auf jede Basis und zählt die
    jeweils nötigen Karten.

base-flourish =
    Die Karten bilden Familien, eine je Stelle: { $families }. Ein Geheimnis steht auf höchstens
    einer Karte jeder Familie. Behalten Sie die Reihenfolge bei und halten Sie nach einem Ja den
    Rest der Familie selbst hoch: <i>„Sag nichts. Hier bist du nicht fündig geworden, stimmt’s?“</i>
    Sie haben immer recht.

base-pattern =
    Die Schlüssel der <i>Ja</i>-Karten ergeben zusammen die Geheimzahl. Je { WORDS($top) } Karten
    bilden eine Familie, eine für jede Stelle zur Basis { $base }, und keine Zahl steht auf zwei
    Karten einer Familie.
base-mistake-any-keys =
    <b>„Hauptsache, die Summe stimmt.“</b> Von jeder Stelle darf nur ein Schlüssel kommen. Lassen
    Sie zuerst den größten passenden nehmen.
base-mistake-digit =
    <b>{ $base } wird als Ziffer benutzt.</b> Bei der Basis { $base } werden so viele Einheiten
    einer Stelle zu einer der nächsten gebündelt.
base-mistake-zeros =
    <b>Nullen fallen weg.</b> Eine Stelle ohne Ja braucht beim Aufschreiben trotzdem ihre 0.
base-topics =
    { $base ->
        [10] Stellenwerte; Zehnerpotenzen; Division mit Rest
       *[other] Stellenwerte zur Basis { $base } und zur Basis 10; Potenzen; Division mit Rest
    }
base-reason =
    { $level ->
        [starter]
            Sieh dir die Karte mit dem Schlüssel 1 an. Wie kommst du dort von einer Zahl zur
            nächsten?
       *[core] Keine Zahl steht zugleich auf den Karten mit den Schlüsseln 1 und 2. Erkläre, warum.
        [extension]
            Erkläre, warum die Basis <i>b</i> für jede Stelle <i>b</i> − 1 Karten braucht und nicht
            <i>b</i>.
    }
    .answer =
        { $level ->
            [starter] Immer plus { $base }.
           *[core]
                Dort stehen die Zahlen, die beim Teilen durch { $base } den Rest 1 beziehungsweise
                den Rest 2 lassen. Keine Zahl tut beides.
            [extension]
                Jede Ziffer von 1 bis <i>b</i> − 1 braucht ihr eigenes Ja. Die Ziffer 0 braucht
                keine Karte, denn man erkennt sie am Nein bei allen anderen.
        }
