act-ages =
    { $level ->
        [starter] Für Klasse 2 bis 4.
       *[core] Für Klasse 5 bis 8.
        [extension] Ab Klasse 9.
        [mixed] Für eine heterogene Lerngruppe.
    }
act-page-performs = Auch die Webseite mit den Folien kann zaubern, auf ihrer zweiten Folie.
act-hand-out =
    Verteilen Sie die Arbeitsblätter. Jedes hat eigene Zahlen, über Lösungswege darf also frei
    gesprochen werden.
act-watch-closely = Schaut genau hin
act-test-idea = Prüft eure Idee. Das Geheimnis steht auf der nächsten Folie.
act-show-me = Zeig mir den Trick
