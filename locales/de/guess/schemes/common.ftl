common-example =
    { $key-count ->
        [0] Zum Beispiel steht { entry.the } { $where }.
        [1] Zum Beispiel steht { entry.the } { $where }.
       *[other] Zum Beispiel steht { entry.the } { $where }: <b>{ $sum }</b>.
    }
common-old-trick =
    Zahlentafeln, mit denen man das Alter oder eine gedachte Zahl errät, sind ein altes
    Salonkunststück. Einen einzelnen Erfinder kennen wir nicht.
common-menu-apart = Die Auswahlkarte zählt nicht mit.

common-to-base = Vom Zehnersystem zur Basis { $base }
common-divide =
    Teile immer wieder durch { $base }, bis nichts mehr übrig ist, und notiere die Reste:
common-read-up = Lies die Reste von unten nach oben, und du erhältst { $numeral }.
common-back-again = Und wieder zurück
common-multiply-out = Multipliziere jede Ziffer mit ihrem Stellenwert und addiere:

common-take-cards =
    { $cards ->
        [one] Nimm eine Karte. Schreib oben links den Schlüssel hin: { $keys }.
       *[other] Nimm { cards }. Schreib auf jede oben links einen Schlüssel: { $keys }.
    }
common-write-number =
    Schreib die Zahl auf die Karte jedes benutzten Schlüssels. So sollte es aussehen:

common-one-more-card =
    Welchen Schlüssel hätte eine weitere Karte? Bis zu welcher Zahl dürfte dein Freund dann wählen?
    .answer =
        Ihr Schlüssel wäre { $key }. Mit vollständig ausgefüllten Karten kämst du bis { $reach }.
