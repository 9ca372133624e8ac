play-invite =
    { think-of }, und diese Seite findet { noun.it-acc } heraus. Oder tausch die Rollen und zaubere
    selbst.
play-may-lie = Wer antwortet, darf einmal lügen.
play-choices = Die Liste zum Auswählen
play-start = Lies meine Gedanken
play-question =
    { $subject ->
        [day] Karte { $number } von { $count }. Ist der Tag deines Geburtstags dabei?
       *[other] Karte { $number } von { $count }. Ist { noun.your } dabei?
    }
play-yes = Ja
    .said = ja
play-yes-in-shape = Ja: { hue }
play-no = Nein
    .said = nein
play-given = Deine bisherigen Antworten
play-reply = Karte { $number }: { $reply }
play-unanswered = Hier fehlt noch die Antwort.

play-challenge =
    { $subject ->
        [day] Hier sind meine Antworten. Wann habe ich Geburtstag?
       *[other] Hier sind meine Antworten. An { noun.which-acc } denke ich?
    }
play-may-have-lied = Vielleicht habe ich einmal gelogen.
play-no-others = Bei allen anderen Karten habe ich Nein gesagt.
play-all-noes = Ich habe bei jeder Karte Nein gesagt.
play-crib = Nummerierte Liste
play-your-answer = Deine Antwort
play-day = Tag
play-month = Monat
play-check = Prüfen
play-type-a-number = Gib eine Zahl von 1 bis { $count } ein.
play-not-listed =
    Das steht nicht auf der Liste. Prüfe die Schreibweise oder tippe es in der Liste an.
play-not-in-month = Diesen Tag gibt es in dem Monat nicht.

play-articles = der,die,das,den,dem,ein,eine,einen,einem,einer,am
play-ordinal-endings = te,ter,ten,tes,ste,ster,sten,stes
play-synonyms = As=Ass,Bauer=Bube,Junge=Bube,Königin=Dame,erste=1,erster=1,ersten=1

play-found =
    { $subject ->
        [number] Du denkst an die { $entry }.
        [word] Du denkst an „{ $entry }“.
        [picture] Du denkst an „{ $entry }“.
        [letter] Du denkst an den Buchstaben { $entry }.
       *[other] Ich weiß es: Es ist { entry.the }.
    }
play-right =
    { $subject ->
        [number] Ja, es war die { $entry }. Gut gemacht!
        [word] Ja, es war „{ $entry }“. Gut gemacht!
        [picture] Ja, es war „{ $entry }“. Gut gemacht!
       *[other] Ja, es war { entry.the }. Gut gemacht!
    }
play-wrong =
    { $subject ->
        [number] Leider nicht. Es war die { $entry }.
        [word] Leider nicht. Es war „{ $entry }“.
        [picture] Leider nicht. Es war „{ $entry }“.
       *[other] Leider nicht. Es war { entry.the }.
    }
play-found-date = Du hast am { $date } Geburtstag.
play-right-date = Ja, ich habe am { $date } Geburtstag. Gut gemacht!
play-wrong-date = Leider nicht. Ich habe am { $date } Geburtstag.
play-first-day = 1
play-nothing-fits = Zu diesen Antworten passt nichts. Hast du dich einmal vertan?
play-no-such-date =
    Diese Antworten ergeben ein Datum, das es nicht gibt. Hast du dich einmal vertan?

play-lie = Gelogen war die Antwort bei der Karte mit { $suits }.
play-odd-suits = Auf den Ja-Karten kommt jedes Symbol in gerader Anzahl vor, außer { $suits }.
play-no-lie = Nichts war gelogen.

play-how = Rechenweg zeigen
play-false-no = Dieses Nein war gelogen, also zählt die Karte als Ja-Karte.
play-false-yes = Dieses Ja war gelogen, also zählt die Karte als Nein-Karte.
play-check-cards = Karten mit nur einem Symbol entlarven nur die Lüge und haben keinen Schlüssel.
play-working = Die Schlüssel der Karten, auf denen das Gesuchte steht, ergeben die Lösung:
play-one-key = Nur ein Schlüssel zählt, also ist er die Lösung: { $key }.
play-on-no-card = Nur eine Möglichkeit steht auf keiner Karte, also ist sie die Lösung: { $entry }.
