### A German lesson lasts 45 minutes, so the stages are shorter than in English.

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
lesson-perform = Vorführen
lesson-hunt = Muster suchen
lesson-should-find = <b>Erwartungshorizont.</b>

lesson-explain = Erklären
lesson-further = Üben und sichern
lesson-tickets =
    Schließen Sie mit den Exit-Tickets. Wer nebeneinandersitzt, bekommt verschiedene Buchstaben.

lesson-misconceptions = Typische Fehlvorstellungen
lesson-support = Für alle, die mehr Zeit brauchen
lesson-challenge = Für alle, die schneller sind
