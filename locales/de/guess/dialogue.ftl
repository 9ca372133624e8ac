dialogue-welcome = { think-of }. Verrate nichts.
dialogue-may-lie = Du darfst einmal lügen.
dialogue-card = Karte { $number } von { $cards }
dialogue-question = Ist { noun.your } dabei? (ja oder nein)
dialogue-question-colours = Ist { noun.your } dabei? Tippe { $colours } oder nein:

dialogue-yes-words = ja,j
dialogue-no-words = nein,n,keine

dialogue-not-understood = Das habe ich leider nicht verstanden.
dialogue-lie = Bei Karte { $number } hast du gelogen.
dialogue-truth = Du hast die Wahrheit gesagt.
dialogue-found = Ich hab’s: { $entry }.
dialogue-found-birthday = Du hast am { $day }. { $entry } Geburtstag.
dialogue-no-number =
    Diese Antworten passen zu { noun.no-dat } von 1 bis { $max }. War eine ein Versehen?
dialogue-no-entry = Diese Antworten passen zu { noun.no-dat }. War eine ein Versehen?
