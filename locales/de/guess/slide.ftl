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
slide-add-keys = Das sind die Ja-Karten. Addiert ihre Schlüssel.
slide-multiply-keys = Das sind die Ja-Karten. Multipliziert die Schlüssel.
slide-count-keys = Gesucht: { entry.the }. Die Form sagt, wie oft der Schlüssel zählt
slide-split = Jetzt rückwärts: Wohin gehört { $secret }?
slide-biggest-key = Was ist der größte passende Schlüssel? Was bleibt?
slide-biggest-key-times = Was ist der größte passende Schlüssel? Wie oft? Was bleibt?
slide-checks = Hier steht { entry.the }. Welche Anzahlen sind ungerade?
slide-checks-answer =
    { $count ->
        [0] Keine, also ist keine Prüfkarte nötig.
        [one] Nur { $suits }, also kommt diese Prüfkarte dazu.
       *[other] { $suits }, also kommen diese Prüfkarten dazu.
    }
slide-lie = Jemand sagt hier Ja. Bei welcher Karte lügt er?
slide-lie-answer = { $counts }: Ungerade Anzahlen verraten die Karte <b>{ $suits }</b>.

slide-build = Macht eigene Karten
slide-build-split = Zerlegt die Zahlen von 1 bis { $last } der Reihe nach in Schlüssel.
slide-build-write = Schreibt jede auf die Karten ihrer Schlüssel. Kästchen dürfen leer bleiben.
slide-build-write-shapes =
    Schreibt jede auf die Karten ihrer Schlüssel. Die Form zeigt, wie oft jeder zählt.
slide-build-checks = Zählt jedes Symbol. Ungerade? Dann kommt die Zahl auf seine Prüfkarte.
slide-build-test = Testet eure Karten mit einem anderen Team. Geht es schief, sucht den Fehler!
slide-yes-key = J
slide-no-key = N
