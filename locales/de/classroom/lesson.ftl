lesson-title = Unterrichtsstunde: { $title }
lesson-slides =
    { $count ->
        [one] (Folie { $first })
       *[other] (Folien { $first } bis { $last })
    }

lesson-secret = Das Geheimnis in einer Minute
lesson-rehearse = Probieren Sie es zweimal im Lehrerzimmer aus, dann sind Sie bereit.
lesson-aims = Lernziele
lesson-aim-all = Alle können den Trick vorführen.
lesson-topics = Inhalte und Kompetenzen
lesson-core = Die Kernstunde: { $minutes } Minuten
lesson-second = Eine zweite Stunde, falls Zeit ist: { $minutes } Minuten
lesson-second-start =
    Geben Sie Karten und Arbeitsblätter wieder aus. Ein Team führt den Trick noch einmal vor.
lesson-activity = { $name }: { $minutes } Minuten
lesson-perform = Vorführen
lesson-hunt = Muster suchen
lesson-cutting =
    Planen Sie davon fünf Minuten zum Ausschneiden ein, falls Sie das nicht vorab erledigt haben.
lesson-give-list =
    Geben Sie jedem Team die nummerierte Liste. Ohne sie ist kein Muster zu finden.
lesson-should-find = <b>Erwartungshorizont.</b>

lesson-explain = Erklären
lesson-all-try =
    Lassen Sie alle ihre Antworten zu jeder Folie notieren, bevor Sie die nächste zeigen.
lesson-practise = Üben
lesson-finish = Arbeitsblatt abschließen
lesson-questions =
    { $count ->
        [one] Lassen Sie Aufgabe { $first } bearbeiten.
       *[other] Lassen Sie die Aufgaben { $first } bis { $last } bearbeiten.
    }
lesson-rest-wait = Die übrigen setzen die zweite Stunde voraus oder brauchen mehr Zeit, als bleibt.
lesson-last-minutes = Halten Sie die letzten fünf Minuten hierfür frei:
lesson-further = Vertiefen
lesson-tickets =
    Schließen Sie mit den Exit-Tickets. Wer nebeneinandersitzt, bekommt verschiedene Buchstaben.

lesson-misconceptions = Typische Fehlvorstellungen
lesson-support = Für alle, die mehr Zeit brauchen
lesson-challenge = Für alle, die schneller sind
