slide-invite = { think-of }.
slide-keep-secret = Nicht verraten!
slide-may-lie = Du darfst einmal lügen!
slide-choose = Wähle { noun.a-acc }
slide-verdict = Ich lese deine Gedanken …

slide-hunt = Sucht das Muster
slide-notice = Was fällt euch an den Karten auf?
slide-swap = Und wenn { noun.each } für eine Zahl steht?
slide-colours =
    { $ink ->
       *[colour] Welches Muster bilden die Farben auf einer Karte?
        [black] Welches Muster bilden die Formen auf einer Karte?
    }
slide-one-card = Welche Zahlen stehen nur auf einer Karte?
slide-own-cards = Seht alle eure eigenen Karten durch.
slide-count-suits = Wählt { noun.a-acc }. Zählt die Symbole auf den Ja-Karten.
slide-find-cards = Auf welchen Karten steht { entry.the }?
slide-corners = Wie kommt ihr mit diesen Karten auf { $secret }?
slide-test-idea = Testet eure Idee am Beispiel { $entry }. Die nächste Folie verrät das Geheimnis.

slide-halves = Jede Karte verdeckt die Hälfte vom Rest
slide-one-place = Am Ende bleibt nur das Geheimnis.
slide-keys =
    { $subject ->
        [number] Die erste Zahl jeder Karte ist ihr Schlüssel
        [day] Die erste Zahl jeder Karte ist ihr Schlüssel
       *[other] Der Schlüssel ist die Nummer { noun.first-gen }
    }
slide-keys-and-checks = Karten mit mehreren Symbolen haben Schlüssel
slide-keys-double = Jeder Schlüssel ist das Doppelte des vorigen
slide-keys-times = Von Schlüssel zu Schlüssel: mal { WORDS($base) }
slide-keys-families = Von Familie zu Familie: Schlüssel mal { WORDS($base) }
slide-keys-own = Die Schlüssel lassen keine Lücken
slide-keys-own-rule =
    Der erste ist 1. Jeder weitere ist höchstens um eins größer als die Summe der vorigen.
slide-fibonacci = Die Schlüssel sind die Fibonacci-Zahlen
slide-fibonacci-rule =
    Zwei Nachbarn ergeben zusammen den nächsten. Also braucht keine Zahl zwei Nachbarn.
slide-primes = Die Schlüssel sind Primzahlen und ihre Potenzen
slide-what-a-prime-is = Eine <b>Primzahl</b> hat genau zwei Teiler, 1 und sich selbst:
slide-what-a-power-is = Nehmt eine Primzahl mit sich selbst mal. So entstehen ihre <b>Potenzen</b>:
slide-add-keys = Das sind die Ja-Karten. Addiert ihre Schlüssel.
slide-multiply-keys = Das sind die Ja-Karten. Multipliziert die Schlüssel.
slide-count-keys = Gesucht: { entry.the }. Die Form sagt, wie oft der Schlüssel zählt
slide-split = Jetzt rückwärts: Wohin gehört { $secret }?
slide-biggest-key = Was ist der größte passende Schlüssel? Was bleibt?
slide-biggest-key-times = Was ist der größte passende Schlüssel? Wie oft? Was bleibt?
slide-biggest-factor =
    Was ist der größte Schlüssel, der ohne Rest passt? Teilt durch ihn. Was kommt heraus?
slide-checks = Hier steht { entry.the }. Welche Anzahlen sind ungerade?
slide-checks-answer =
    { $count ->
        [0] Keine, also ist keine Prüfkarte nötig.
        [one] Nur { $suits }, also kommt diese Prüfkarte dazu.
       *[other] { $suits }, also kommen diese Prüfkarten dazu.
    }
slide-lie = Jemand sagt hier Ja. Bei welcher Karte lügt er?
slide-lie-answer = { $counts }: Ungerade Anzahlen verraten die Karte <b>{ $suits }</b>.
slide-catch = Die Lüge entlarven
slide-notation =
    { $kind ->
        [binary] Zahlen im Binärsystem schreiben
       *[base] Zahlen zur Basis { $base } schreiben
        [code] Zahlen als Code schreiben
        [factors] Zahlen in Primfaktoren zerlegen
        [keys] Von Zahlen zu Schlüsseln und zurück
    }
slide-written =
    { $kind ->
        [binary] Binär
       *[base] Zur Basis { $base }
        [code] Ihr Code
        [factors] Primfaktoren
        [keys] Ihre Schlüssel
    }
slide-number = Zahl
slide-to-binary =
    Eine Spalte je Schlüssel, der größte zuerst. Schreibt 1, wenn ihr ihn braucht, sonst 0.
slide-to-base =
    Jede Spalte ist { WORDS($base, form: "times") } so viel wert wie die rechts daneben. Tragt ein,
    wie oft ihr jede braucht.
slide-small-base = Die kleine { $base } gibt die Basis an.
slide-to-primes =
    Teilt immer durch die kleinste Primzahl, die ohne Rest passt, bis 1 herauskommt. Fasst gleiche
    zusammen: Jede Potenz ist ein Schlüssel.
slide-from-columns =
    Tragt die Ziffern ein, die letzte ganz rechts. Multipliziert jede mit ihrem Stellenwert und
    addiert.
slide-from-primes =
    Die Hochzahl sagt, wie oft die Primzahl als Faktor vorkommt. Berechnet die Potenzen und
    multipliziert sie.
slide-reach = Wie weit reichen die Karten?
slide-reach-how = Notiert alle Schlüssel, die nicht größer sind als die Zahl. Jeder ist eine Karte.
slide-computers = Warum Computer das auch tun
slide-computers-problem =
    Ein Kratzer auf der CD oder ein Knacken in der Leitung kann aus 1 eine 0 machen. Das ist eine
    Lüge.
slide-computers-cure =
    Darum senden Computer Prüfbits mit, wie unsere Prüfkarten. Ungerade Anzahlen verraten die
    falsche Ziffer, und sie wird ohne Nachfrage korrigiert.
slide-computers-credit = Richard Hamming veröffentlichte die Idee 1950.

slide-build = Macht eigene Karten
slide-build-split = Zerlegt die Zahlen von 1 bis { $last } der Reihe nach in Schlüssel.
slide-build-write = Schreibt jede auf die Karten ihrer Schlüssel. Kästchen dürfen leer bleiben.
slide-build-write-shapes =
    Schreibt jede auf die Karten ihrer Schlüssel. Die Form zeigt, wie oft jeder zählt.
slide-build-checks = Zählt jedes Symbol. Ungerade? Dann kommt die Zahl auf seine Prüfkarte.
slide-build-test = Testet eure Karten mit einem anderen Team. Geht es schief, sucht den Fehler!
slide-yes-key = J
slide-no-key = N
