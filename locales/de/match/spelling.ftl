spelling-stacked =
    Die Karten liegen geordnet und verdeckt. Heb ab, sooft du willst, und teile sie dann in zwei
    Stapel.
spelling-cuts = Bisher abgehoben: { $count }-mal.
spelling-cut = Abheben
spelling-split = Päckchen teilen
spelling-choose = Wähle bei jedem Buchstaben einen Stapel
spelling-progress =
    Nächster Buchstabe: { $letter }. Karten je Stapel: { $count }. Abgelegte Paare: { $aside }.
spelling-one-left = In jedem Stapel liegt noch eine Karte
spelling-reveal = Karten aufdecken
spelling-match = Das letzte Paar passt!
spelling-miss = Sie passen nicht zusammen.
spelling-others = Und das sind die Paare, die du abgelegt hast:
