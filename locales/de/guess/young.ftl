young-what-a-key-is =
    { $subject ->
        [number] Die Zahl oben links auf einer Karte heißt <b>Schlüssel</b>.
        [day] Die Zahl oben links auf einer Karte heißt <b>Schlüssel</b>.
       *[other]
            { CAPITAL(noun.each) } hat eine Nummer. Die Nummer { noun.the-gen } oben links heißt
            <b>Schlüssel</b>.
    }
young-one-suit = Eine Karte mit nur einem Symbol hat keinen Schlüssel.
young-key = Schlüssel { $key }
young-no-key = Kein Schlüssel

young-done-for-you = <b>Ein Beispiel.</b> { CAPITAL(noun.my) } steht { $where }.
young-then-check = Löse jede Aufgabe mit den Schlüsseln. Prüfe dann mit den Karten.

young-ask = Zeig deinem Freund jede Karte. Frag: <i>„Ist { noun.your } dabei?“</i>
young-ask-shape = Wenn ja, frag nach der Form.
young-stack =
    Beginne mit der Karte ohne Löcher. Leg jede andere Karte darauf: bei <i>Ja</i> richtig herum,
    bei <i>Nein</i> auf dem Kopf.
young-look-through = Schau durch das letzte Loch. Da ist { noun.secret }!
young-add = Addiere die Schlüssel der <i>Ja</i>-Karten. Das ist die Geheimzahl!
young-multiply =
    Multipliziere die Schlüssel der <i>Ja</i>-Karten. Das ist die Geheimzahl! Gibt es
    kein <i>Ja</i>, ist es die 1.
young-look-up = Such sie in der Liste.
young-then-month = Mach dann dasselbe mit dem Monat.

young-example = <b>Probier es aus.</b> { CAPITAL(noun.the) } steht { $where }.
young-example-windows = Mit jeder Karte bleiben weniger weiße Felder:
young-why-keys =
    Jede Zahl lässt sich in Schlüssel zerlegen und steht nur auf deren Karten. Jedes <i>Ja</i>
    verrät dir also ein Stück der Zahl.
young-why-windows =
    Jede Karte verdeckt die Hälfte von dem, was du noch siehst. Am Ende bleibt nur das Geheimnis.
young-fib =
    Du merkst sogar, wenn jemand schwindelt! Zähle jedes Symbol auf den <i>Ja</i>-Karten. Ist bei
    manchen die Anzahl ungerade? Dann wurde bei der Karte mit genau diesen Symbolen geschwindelt.
