keys-name = Karten zu frei gewählten Schlüsseln

keys-traditional =
    Die klassischen Karten haben die Schlüssel 1, 2, 4, 8 und so weiter. Wer das Binärsystem kennt,
    durchschaut sie.
keys-doubling =
    { $cards ->
        [one] Auch dieser Kartensatz hat den Schlüssel { $keys }, obwohl andere ebenso gingen.
       *[other] Auch dieser Kartensatz hat die Schlüssel { $keys }, obwohl andere ebenso gingen.
    }
keys-chosen = Dieser Kartensatz hat die frei gewählten Schlüssel { $keys }.
keys-greedy =
    So findest du die Karten einer Zahl: Zieh immer den größten Schlüssel ab, der
    passt und noch nicht benutzt ist. So geht es mit { $secret }:
keys-other-ways =
    Also steht { $secret } { $where }. Vielleicht lässt sich die Zahl auch anders aus den Schlüsseln
    bilden, aber das macht nichts. Welchen Weg die Karten auch nehmen: Die Summe der Schlüssel
    stimmt.
keys-which = Welche Schlüssel eignen sich?
keys-test =
    Der erste Schlüssel muss 1 sein, und keiner darf mehr als eins über der Summe der Schlüssel
    davor liegen. Bei einem größeren Sprung bliebe eine Zahl, die die kleineren Schlüssel nicht
    erreichen und für die der neue zu groß ist. Diese Schlüssel bestehen die Probe:
keys-total-before = Summe davor
keys-biggest-allowed = Höchstens erlaubt
keys-back-to-binary =
    Nimmst du jedes Mal den größten erlaubten, erhältst du wieder die binären Schlüssel.

keys-by-hand =
    Bilde jede Zahl bis { $max } aus den Schlüsseln. Nimm immer den größten unbenutzten, der passt.
keys-try-gap = Würde ein Kartensatz mit den Schlüsseln 1, 2 und 5 funktionieren?
    .answer = Nein. Die ersten beiden ergeben zusammen nur 3, also lässt sich 4 nicht bilden.
keys-try-next =
    Was ist der größte Schlüssel, den du hinzufügen könntest? Bis zu welcher Zahl dürfte dein Freund
    dann wählen?
    .answer =
        Die Schlüssel ergeben zusammen { $total }, also darf der nächste { $key } sein. Dann kämst
        du bis { $reach }.
keys-slip =
    <b>Macht der Gewohnheit.</b> Wenn du die Binärkarten kennst, lies diese Schlüssel wirklich ab,
    statt dich auf dein Gedächtnis zu verlassen.
keys-credit =
    Die Probe für geeignete Schlüssel heißt Kriterium von Brown, nach J. L. Brown, der sie 1961
    veröffentlichte.

keys-flourish-doubling =
    Diese Schlüssel sind die Zweierpotenzen, und wer den Trick kennt, bemerkt das. Lassen Sie sich
    nie beim Blick auf eine Ecke ertappen.
keys-flourish =
    Diese Karten sind für Zuschauer, die den Binärtrick kennen. Sie werden nach Schlüsseln suchen,
    die sich verdoppeln. Zeigen Sie also zuerst eine Karte, die aus diesem Muster fällt, und die
    Suche ist vorbei.
keys-at-most =
    { $key-count ->
        [one] Sie haben es nie mit mehr als einem Schlüssel zu tun.
       *[other] Sie müssen nie mehr als { WORDS($key-count) } Schlüssel addieren.
    }

keys-pattern =
    Die Schlüssel der <i>Ja</i>-Karten ergeben zusammen die Geheimzahl. Für jede Zahl nimmt man den
    größten Schlüssel, der passt, dann den größten, der in den Rest passt.
keys-mistake-any-keys =
    <b>„Hauptsache, die Summe stimmt.“</b> Eine Zahl lässt sich oft auf mehrere Arten bilden. Die
    Karten nutzen nur die, bei der der größte Schlüssel zuerst kommt.
keys-mistake-rule =
    <b>„Die Schlüssel müssen einer Regel folgen.“</b> Sie dürfen nur keine Lücken lassen.
keys-topics = Zahlen zerlegen; Zahlenfolgen; Greedy-Algorithmen wie beim Wechselgeld
keys-reason =
    { $level ->
        [starter] Warum muss einer der Schlüssel 1 sein?
       *[core] Erkläre, warum ein Kartensatz mit den Schlüsseln 1, 2 und 5 nicht funktioniert.
        [extension]
            Einige Schlüssel bilden jede Zahl bis zu ihrer Summe <i>S</i>. Zeige, dass ein neuer
            Schlüssel von höchstens <i>S</i> + 1 keine Lücke lässt.
    }
    .answer =
        { $level ->
            [starter] Anders lässt sich die Zahl 1 nicht bilden.
           *[core]
                Die ersten beiden ergeben nur 3, und 5 ist zu groß. Also lässt sich 4 nicht bilden.
            [extension]
                Mit einem neuen Schlüssel <i>k</i> erhält man auch <i>k</i> bis <i>k</i> + <i>S</i>.
                Das schließt an 1 bis <i>S</i> an, solange <i>k</i> ≤ <i>S</i> + 1 gilt.
        }
