play-heading = Hier spielen
play-invite =
    { think-of }, und diese Seite findet { noun.it-acc } heraus. Oder tausch die Rollen und zaubere
    selbst.
play-may-lie = Wer sich etwas denkt, darf einmal lügen.
play-start = Lies meine Gedanken
play-practise = Ich will selbst zaubern

play-question = Karte { $number } von { $count }. Ist { noun.your } dabei?
play-question-heading = Dabei oder nicht?
play-yes = Ja
    .said = ja
play-yes-in-shape = Ja: { hue }
play-no = Nein
    .said = nein
play-undo = Zurück

play-challenge = Ich denke an { noun.my-acc }. Hier sind meine Antworten.
play-challenge-heading = Meine Antworten
play-no-others = Für alle anderen Karten gilt: nein.
play-your-answer = Deine Antwort
play-check = Prüfen

play-result-heading = Die Lösung
play-found =
    { $subject ->
        [day] Du hast am { $secret }. { $month } Geburtstag.
        [number] Du denkst an die { $secret }.
       *[other] Ich kenne { noun.your-acc }: { $secret }.
    }
play-nothing-fits = Diese Antworten passen zu gar nichts. War eine ein Versehen?
play-right = Richtig: { $secret }. Gut gemacht!
play-wrong = Leider nicht. Richtig war: { $secret }.
play-lie = Gelogen war die Antwort bei Karte { $number }.
play-no-lie = Nichts war gelogen.
play-working = So geht die Rechnung mit den Schlüsseln der Ja-Karten:
play-on-no-card = Es gibt keine Ja-Karte, also ist das Ergebnis 1.
play-again = Noch einmal
