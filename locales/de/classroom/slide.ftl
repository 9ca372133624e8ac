slide-pause = Habt ihr den Trick durchschaut?
slide-worksheet = Eure Arbeitsblätter
slide-share-methods = Alle haben eigene Aufgaben. Sprecht über den Weg, nicht über das Ergebnis.
slide-plenary = Zum Schluss
slide-together = Probieren wir es gemeinsam
slide-your-turn = Jetzt ihr: Füllt die Lücken

slide-controls = Folien
slide-previous = Zurück
slide-next = Weiter
slide-full-screen = Vollbild
slide-place = { $number } von { $count }
