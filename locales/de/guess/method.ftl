method-stack =
    Die Karte ohne Fenster liegt offen auf dem Tisch. Jede weitere Karte kommt darauf: bei Ja
    richtig herum, bei Nein auf den Kopf gedreht, aber weiter mit der Vorderseite nach oben. Liegt
    der Stapel bündig, erscheint { noun.secret } im einzigen offenen Loch.

method-key-on-back = Der Schlüssel einer Karte ist auf ihrer Rückseite markiert.
method-key-of-entry = Der Schlüssel einer Karte ist die Nummer { noun.the-gen } { corner }.
method-key-in-corner = Der Schlüssel einer Karte ist die Zahl { corner }.

method-deal = Man bildet einen <i>Ja</i>-Stapel und einen <i>Nein</i>-Stapel.
method-count-backs = Im <i>Ja</i>-Stapel zählt man jedes Symbol laut den Rückseiten.
method-count-corners = Im <i>Ja</i>-Stapel zählt man jedes Symbol in den Ecken.
method-not-their-suits = Die Farben der Spielkarten zählen nicht mit.
method-mend =
    Sind alle Anzahlen gerade, stimmt alles. Sonst wurde bei der Karte gelogen, die genau die
    Symbole mit ungerader Anzahl trägt: Sie wechselt den Stapel. Nun addiert man die Schlüssel der
    <i>Ja</i>-Karten, die mehr als ein Symbol haben.

method-digits =
    Bei jeder Karte, auf der { noun.secret } steht, zählt der Schlüssel { $counts }. Dann addiert
    man.
method-digit = { how-often } { hue.at }
method-smallest =
    Von jeder Karte, auf der { noun.secret } steht, nimmt man die kleinste Zahl in der genannten
    Form.
method-add-these = Diese Zahlen addiert man.
method-multiply-these = Diese Zahlen multipliziert man.

method-add = Man addiert die Schlüssel aller Karten, auf denen { noun.secret } steht.
method-multiply =
    Man multipliziert die Schlüssel aller Karten, auf denen { noun.secret } steht. Steht { noun.it }
    auf keiner, ist das Ergebnis eins.

method-look-up = Das Ergebnis sucht man in der nummerierten Liste.

method-card-as-number =
    Das ist ihr Wert, vom Ass (eins) bis zum König (dreizehn), plus dreizehn bei Herz,
    sechsundzwanzig bei Pik oder neununddreißig bei Karo.
method-name-the-card =
    Vom Ergebnis zieht man dreizehn ab, bis höchstens dreizehn bleibt: Das ist der Wert. Einmal
    abgezogen heißt Herz, zweimal Pik, dreimal Karo, keinmal Kreuz.

method-then-month =
    So erhält man den Tag. Mit den Monatskarten geht es genauso: Januar zählt eins, Februar zwei und
    so weiter.
method-stack-month = Aus den Monatskarten bildet man ebenso einen zweiten Stapel.
method-keys-of-card = auf der Karte { $key }: { $keys }
method-month-keys =
    Die Schlüssel ihrer Formen sind: { $table }. Man zieht { $modulus } ab, sooft es geht.
