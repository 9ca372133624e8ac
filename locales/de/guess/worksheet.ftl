worksheet-box = ein Kasten für einen Schlüssel und seine Zahlen
worksheet-boxes = Je ein Kasten unter den Schlüsseln { $keys }.
worksheet-gap = Lücke

worksheet-range = Unsere Karten gehen von 1 bis { $max }.
worksheet-even-suits = Ohne Lüge steht jedes Symbol auf einer geraden Anzahl von <i>Ja</i>-Karten.
worksheet-keys =
    { $cards ->
        [one] Ihr Schlüssel ist <b>{ $keys }</b>.
       *[other] Ihre Schlüssel sind <b>{ $keys }</b>.
    }
worksheet-prime-keys = Ihre Schlüssel sind die Primzahlen und deren Potenzen: <b>{ $keys }</b>.
worksheet-rule-shapes =
    Die Form sagt, wie oft der Schlüssel einer Karte zählt. Rechne dann alles zusammen.
worksheet-rule-add =
    { $level ->
        [starter] Addiere die Schlüssel der <i>Ja</i>-Karten. Das ist die Geheimzahl.
       *[other] Eine Zahl steht auf den Karten, deren Schlüssel zusammen die Zahl ergeben.
    }
worksheet-rule-biggest =
    Suchst du die Karten einer Zahl, nimm immer zuerst den größten Schlüssel, der passt.
worksheet-rule-multiply =
    { $level ->
        [starter] Multipliziere die Schlüssel der <i>Ja</i>-Karten. Das ist die Geheimzahl.
       *[other]
            Eine Zahl steht auf den Karten, deren Schlüssel als Produkt die Zahl ergeben. Je
            Primzahl zählt nur ein Schlüssel.
    }
worksheet-no-key = keiner

worksheet-magician =
    { $level ->
        [starter] Jetzt zauberst du! { CAPITAL(noun.my) } steht nur { $where }.
       *[other] { CAPITAL(noun.the) } deiner Freundin steht nur { $where }.
    }
worksheet-magician-shapes =
    { $level ->
        [starter] Jetzt zauberst du! { CAPITAL(noun.my) } steht { $where }, sonst nirgends.
       *[other] { CAPITAL(noun.the) } deiner Freundin steht { $where }, sonst nirgends.
    }
worksheet-magician-suits =
    { $level ->
        [starter]
            Jetzt zauberst du! { CAPITAL(noun.my) } steht { $where } und auf keiner anderen Karte
            mit Schlüssel.
       *[other]
            { CAPITAL(noun.the) } deiner Freundin steht { $where } und auf keiner anderen Karte mit
            Schlüssel.
    }
worksheet-what-is-it = { CAPITAL(noun.which) } ist es?

worksheet-liar =
    Deine Freundin lügt einmal. Sie sagt Ja bei den Karten mit { $marked } und Nein bei allen
    anderen.
worksheet-which-lie = Bei welcher Karte lügt sie?
worksheet-which-secret = { CAPITAL(noun.which) } ist es?
worksheet-liar-working = Ihre Anzahlen sind ungerade. Dann { $sum }
worksheet-check-cards =
    { $level ->
        [starter]
            Sieh dir die Karten mit nur einem Symbol an. Auf welchen steht { entry.the-bold }?
            Kreise ihre Symbole ein:
       *[other]
            Die Karten mit nur einem Symbol sind Prüfkarten. Auf welchen muss { entry.the-bold }
            stehen? Kreise ihre Symbole ein:
    }
worksheet-odd-suits =
    Jemand lügt und sagt Ja bei den Karten mit { $marked }. Kreise jedes Symbol mit ungerader Anzahl
    ein:
worksheet-check-cards-working = Symbole mit ungerader Anzahl auf den Schlüsselkarten für { $sum }
worksheet-odd-suits-working = Es sind { $counts }.

worksheet-draw-shapes =
    Zeichne für <b>{ entry }</b> zu jeder Karte die passende Form oder einen Strich:
worksheet-has-shape = { $key }: { hue }
worksheet-has-dash = { $key }: Strich
worksheet-ring-keys =
    { $level ->
        [starter] Auf welchen Karten steht { entry.the-bold }? Kreise ihre Schlüssel ein:
       *[other] Kreise die Schlüssel der Karten ein, auf denen { entry.the-bold } steht:
    }
worksheet-write-keys = Notiere die Schlüssel der Karten, auf denen <b>{ entry }</b> steht.

worksheet-to-code =
    Der Code einer Zahl hat für jede Karte eine Ziffer, der größte Schlüssel zuerst: 1, wenn sie auf
    der Karte steht, sonst 0. Schreibe den Code für <b>{ $secret }</b> auf.
worksheet-to-primes = Zerlege <b>{ $secret }</b> in Primfaktoren. Nutze Potenzen, wo es geht.
worksheet-to-binary = Schreibe <b>{ $secret }</b> im Binärsystem.
worksheet-to-base = Schreibe <b>{ $secret }</b> zur Basis { $base }.
worksheet-to-large-base =
    Schreibe <b>{ $secret }</b> zur Basis { $base }. Nimm Buchstaben für Ziffern über 9 (A ist 10).
worksheet-from-code = Welche Zahl hat den Code <b>{ $written }</b>?
worksheet-to-ordinary = Schreibe <b>{ $written }</b> als Zahl im Zehnersystem.

worksheet-gaps =
    { $level ->
        [starter]
            Ein paar Zahlen sind verwischt! Fülle die Lücken in diesem Stück der Karte mit dem
            Schlüssel { $key }:
       *[other] Fülle die Lücken in diesem Ausschnitt der Karte mit dem Schlüssel { $key }:
    }
worksheet-gaps-in-shapes =
    { $level ->
        [starter] Fülle die Lücken. Jede Zahl steht auf der { $key }er-Karte { hue.in }:
       *[other] Fülle die Lücken. Jede Zahl steht auf der { $key }er-Karte { hue.in }:
    }
worksheet-misprint =
    { $level ->
        [starter] Eine Zahl gehört nicht auf die Karte mit dem Schlüssel { $key }. Kreise sie ein:
       *[other]
            Kreise den Druckfehler in diesem Ausschnitt der Karte mit dem Schlüssel { $key } ein:
    }
worksheet-misprint-in-shapes =
    { $level ->
        [starter] Eine Zahl steht auf der { $key }er-Karte nicht { hue.in }. Kreise sie ein:
       *[other] Welche Zahl steht auf der { $key }er-Karte nicht { hue.in }? Kreise sie ein:
    }
worksheet-belongs = Die Zahl steht eigentlich { $where }.

worksheet-build =
    { $level ->
        [starter]
            Mach eigene Karten. Schreibe jede Zahl von { $from } bis { $to } in alle passenden
            Kästen.
       *[other]
            Stelle die Karten her: Schreibe jede Zahl von { $from } bis { $to } in jeden Kasten, in
            den sie gehört.
    }
worksheet-build-in-shapes =
    Stelle die Karten her: Schreibe jede Zahl von { $from } bis { $to } in jeden Kasten, in den sie
    gehört, und zeichne ihre Form darum.
worksheet-head-the-boxes = Trage oben jeweils den Schlüssel ein.
worksheet-spare-boxes = Kästen dürfen leer bleiben.
worksheet-box-heading = Schl. { $key }
worksheet-box-answer = Schlüssel { $key }: <b>{ $numbers }</b>
worksheet-shape-box-answer = Schlüssel { $key }, { hue }: <b>{ $numbers }</b>

worksheet-how-many = Wie viele Karten bräuchte ein Kartensatz wie unserer bis <b>{ $reach }</b>?
worksheet-how-many-binary =
    Ein anderer, einfacher Kartensatz hat nur Schlüssel, die sich verdoppeln: 1, 2, 4, 8 und so
    weiter. Wie viele Karten bräuchte er bis <b>{ $reach }</b>?
worksheet-no-empty-cards = Leere Karten zählen nicht.
worksheet-how-many-working = Die Schlüssel sind { $keys }.
worksheet-best-base =
    Einfache Ja-Nein-Karten gibt es zu jeder Basis. Zur Basis zehn wären die Schlüssel 1 bis 9, dann
    10, 20, 30 und so weiter. Wie viele Schlüssel braucht man bis <b>{ $reach }</b> bei diesen
    Basen? Welche kommt mit den wenigsten aus?
worksheet-base-label = Basis { $base }:
worksheet-best-label = Beste:
worksheet-best-base-answer = <b>{ $counts }, Basis 2</b>
worksheet-best-base-working = Schlüssel je Stelle: { $sums }.
