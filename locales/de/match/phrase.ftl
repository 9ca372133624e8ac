phrase-too-long = der Spruch hat mehr als { $most } Zeichen
phrase-search-instead = um einen Spruch in einem langen Text zu finden, verwenden Sie { $search }
phrase-no-letters = der Spruch hat keine Buchstaben
phrase-write-words = schreiben Sie ihn in Wörtern, eins für jedes Paar außer dem letzten
phrase-empty-step = Schritt { $step } des Spruchs hat keine Buchstaben
phrase-fill-step = setzen Sie zwischen je zwei Schrägstriche ein Wort und schreiben Sie Zahlen aus
phrase-too-many-steps = der Spruch hat { $count } Schritte, aber ein ganzes Spiel braucht nur 25
phrase-use-slashes = sollen mehrere Wörter ein Schritt sein, trennen Sie die Schritte mit /
phrase-control-character = darin steht ein Steuerzeichen, { $code }
phrase-wrong-length =
    der Spruch passt nicht für { $pairs } Paare: „{ $step }“ hat { $letters } Buchstaben, aber
    { $pile }er-Stapel brauchen { $counts }
phrase-wrong-steps =
    { $count ->
        [one]
            der Spruch passt nicht für { $pairs } Paare: er hat { $count } Schritt und braucht
            { $needed }
       *[other]
            der Spruch passt nicht für { $pairs } Paare: er hat { $count } Schritte und braucht
            { $needed }
    }
phrase-use-ours =
    { $sets ->
        [yes] für einen passenden Spruch verwenden Sie { $change } und lassen Sie { $omit } weg
       *[no] für einen passenden Spruch lassen Sie { $omit } weg
    }
phrase-digits =
    Ziffern zählen nicht: überspringen Sie sie beim Buchstabieren oder schreiben Sie sie aus

phrase-none = in dieser Sprache gibt es keinen Spruch für so viele Paare
phrase-give-one = geben Sie mit { $field } einen eigenen an
phrase-only =
    { $count ->
        [one] es lässt sich nur { $count } Spruch bilden
       *[other] es lassen sich nur { $count } Sprüche bilden
    }
phrase-text-has-no-letters = der Text hat keine Buchstaben
phrase-give-a-text = geben Sie ein Gedicht, eine Rede oder eine Geschichte als reinen Text an

phrase-guest-too-long = das einzubauende Wort hat mehr als { $most } Zeichen
phrase-guest-has-a-slash =
    das einzubauende Wort enthält einen Schrägstrich, der einen Schritt beenden würde
phrase-guest-has-no-letters = das einzubauende Wort hat keine Buchstaben
phrase-guest-is-punctuated =
    das einzubauende Wort endet mit einem Satzzeichen, das der Spruch selbst setzt
phrase-guest-example = geben Sie einen Namen oder Anlass an, etwa Mia, "Frau Özkan" oder Ostern
phrase-guest-has-no-capital = „{ $word }“ ist kleingeschrieben und gilt deshalb als Anlass
phrase-guest-fits-only-as-a-name =
    „{ $word }“ ist kleingeschrieben und gilt deshalb als Anlass; als solcher passt es in keinen
    Spruch für { $pairs } Paare
phrase-guest-give-a-capital = ist es ein Name, verwenden Sie { $change }
phrase-guest-fits-no-sentence =
    „{ $word }“ lässt sich in keinen Spruch für { $pairs } Paare einbauen: es muss ein eigener
    Schritt sein, und kein Satz hat Platz für { $letters } Buchstaben
phrase-guest-fits-no-verse =
    „{ $word }“ lässt sich in keinen Spruch für { $pairs } Paare einbauen: keine Anfangszeile hat
    Platz für genau { $letters } Buchstaben
phrase-guest-fits-with = es passt bei { $pairs } Paaren
phrase-span = { $first } bis { $last }
phrase-guest-fits-nowhere =
    es passt bei keiner Anzahl von Paaren; versuchen Sie ein kürzeres oder anderes Wort

phrase-list-of-pairs =
    { $count ->
        [one] das ergibt ein Paar
       *[other] das ergibt { GROUPED($count) } Paare
    }
phrase-list-length = der Trick braucht { $least } bis { $most }
phrase-first-row-is-a-pair =
    „{ $first }“ und „{ $second }“ wurden als erstes Paar gelesen: sind es Überschriften, löschen
    Sie diese Zeile
