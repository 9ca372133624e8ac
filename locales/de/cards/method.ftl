method-stack =
    Die Karte ohne Fenster offen auf den Tisch legen. Jede weitere Karte kommt darauf: bei Ja
    richtig herum, bei Nein auf den Kopf gedreht, aber weiter mit der Vorderseite nach oben. Liegt
    der Stapel bündig, erscheint { noun.secret } im einzigen offenen Loch.

method-key-on-back = Der Schlüssel einer Karte ist auf ihrer Rückseite markiert.
method-key-of-entry = Der Schlüssel einer Karte ist die Nummer { noun.the-gen } { corner }.
method-key-in-corner = Der Schlüssel einer Karte ist die Zahl { corner }.

method-deal = Die Karten auf einen <i>Ja</i>-Stapel und einen <i>Nein</i>-Stapel verteilen.
method-count-backs = Im <i>Ja</i>-Stapel jedes Symbol zählen, das die Rückseiten angeben.
method-count-corners = Im <i>Ja</i>-Stapel jedes Symbol in den Ecken zählen.
method-mend =
    Sind alle Anzahlen gerade, stimmt alles. Sonst wurde bei der Karte gelogen, die genau die
    ungeraden Symbole trägt: Sie wechselt den Stapel. Nun die Karten mit nur einem Symbol weglegen
    und die Schlüssel der übrigen <i>Ja</i>-Karten addieren.

method-digits =
    Bei jeder Karte, auf der { noun.secret } steht, zählt der Schlüssel { $counts }. Alles addieren.
method-digit = { how-often } { hue.at }
method-smallest =
    Bei jeder Karte, auf der { noun.secret } steht, die kleinste Zahl in der genannten Form nehmen.
method-add-these = Diese Zahlen addieren.
method-multiply-these = Diese Zahlen multiplizieren.

method-add = Die Schlüssel aller Karten addieren, auf denen { noun.secret } steht.
method-multiply =
    Die Schlüssel aller Karten multiplizieren, auf denen { noun.secret } steht. Steht { noun.it }
    auf keiner, ist das Ergebnis eins.

method-look-up = Das Ergebnis in der nummerierten Liste nachsehen.

method-card-as-number =
    Das ist ihr Wert, vom Ass (eins) bis zum König (dreizehn), plus dreizehn bei Herz,
    sechsundzwanzig bei Pik oder neununddreißig bei Karo.
method-name-the-card =
    Vom Ergebnis so oft dreizehn abziehen, bis höchstens dreizehn bleibt: Das ist der Wert. Einmal
    abgezogen heißt Herz, zweimal Pik, dreimal Karo, keinmal Kreuz.

method-then-month =
    Das ist der Tag. Mit den Monatskarten geht es genauso: Januar zählt eins, Februar zwei und so
    weiter.
method-stack-month = Dann aus den Monatskarten ebenso einen zweiten Stapel bilden.
