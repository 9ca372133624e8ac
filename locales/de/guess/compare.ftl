compare-scheme = System
compare-by-formula = Laut Formel

compare-needs = Karten für die Zahlen von 1 bis { GROUPED($max) }
compare-really-needed = Wirklich nötig
compare-fullest = Zahlen auf der vollsten Karte
compare-not-counted = nicht gezählt
compare-needs-formula =
    Guglielmo Vescos Formel (arXiv:2510.01844) für die Basis b rechnet mit (b − 1) Karten für jede
    Stelle von { GROUPED($max) }. Sie zählt auch leere Karten mit, die nie gedruckt werden.
compare-too-long =
    Um die Karten für { $scheme } zu zählen, braucht man alle Primzahlen im Zahlenraum. Das dauert
    über { GROUPED($max) } zu lange.

compare-reaches =
    { $cards ->
        [one] Die größte Geheimzahl bei { $cards } Karte
       *[other] Die größte Geheimzahl bei { $cards } Karten
    }
compare-really-reached = Wirklich erreicht
compare-reaches-formula =
    Guglielmo Vescos Formel (arXiv:2510.01844) für die Basis b nutzt nur volle Blöcke von b − 1
    Karten. Mit den übrigen Karten kommt man in Wirklichkeit weiter.
