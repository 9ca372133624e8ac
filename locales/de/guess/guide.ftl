guide-heading = Nur für Zaubernde
guide-note = <b>Nur für Zaubernde.</b>
guide-invite = <i>„{ think-of }. Verrate { noun.it-acc } nicht.“</i>

guide-ask = Jede Karte zeigen und fragen, ob die Zahl dabei ist.
guide-may-lie = Einmal lügen ist erlaubt.
guide-name-it = Pause, tiefer Blick in die Augen, Lösung nennen.

guide-ask-shape =
    { $ink ->
       *[colour] Jede Karte zeigen. Ist die Zahl dabei, nach Farbe oder Form fragen.
        [black] Jede Karte zeigen. Ist die Zahl dabei, nach der Form fragen.
    }
guide-count =
    { $corner ->
        [hidden] Der Schlüssel der Karte zählt:
       *[other] Die Zahl { corner } auf dieser Karte zählt:
    }
guide-add = Alles addieren. Das ist die gedachte Zahl.
