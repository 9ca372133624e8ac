deck-bases = die Basen reichen von base2 (binary) bis base16
deck-no-colours = { $scheme } hat keine Farbkarten
deck-colour-bases = Farben stehen für die Ziffern der Basen 3 bis 7: versuchen Sie { $change }
deck-card-count =
    { $count ->
        [one] { $scheme } hat { $count } Karte für 1 bis { $max }
       *[other] { $scheme } hat { GROUPED($count) } Karten für 1 bis { $max }
    }
deck-change-range =
    ein Kartensatz hat 1 bis { GROUPED($most) } Karten: wählen Sie einen anderen Zahlenraum
deck-too-many-marks = über { GROUPED($most) } sind es zu viele Symbole, um sie im Kopf zu zählen
deck-too-short = diese Karten brauchen mindestens { $least } Einträge
deck-best-for-lies = verwenden Sie { $change }: 15 und 63 lassen sich am besten vorführen
deck-too-many-windows = über { $most } sind es zu viele Fenster, um sie von Hand zu schneiden
deck-no-primes = 1 steht auf keiner Primzahlkarte, also gäbe es keine Karten
deck-wrong-length = das System kann keine Liste dieser Länge aufnehmen: { $why }

deck-key-count = ein Kartensatz braucht 1 bis { $most } Schlüssel, jeder größer als null
deck-key-twice = der Schlüssel { $key } ist doppelt angegeben, aber jede Karte braucht ihren eigenen
deck-keys-leave-a-gap = aus diesen Schlüsseln lässt sich { GROUPED($number) } nicht bilden
deck-add-a-key = oder ergänzen Sie einen Schlüssel von höchstens { $most }

deck-windows-in-order =
    Fensterkarten lassen sich nicht gemischt drucken und haben keinen Schlüssel zum Verschieben
deck-windows-cut-marks =
    Fensterkarten liest man durch ihre Löcher, und die würden eine markierte Rückseite zerschneiden
deck-key-lost =
    mit verstecktem Schlüssel und ohne markierte Rückseite könnte niemand den Trick vorführen
deck-key-cannot-hide =
    auf einer geordneten Karte steht der Schlüssel immer zuerst und lässt sich nicht verstecken
deck-sets-alike = geordnete Kartensätze wären alle gleich
deck-lone-entries =
    { $count ->
        [one] „{ $entry }“ steht allein auf einer Karte und wird durch ein Ja verraten
       *[other] { $count } Einträge, etwa „{ $entry }“, stehen allein auf ihrer Karte und werden durch ein Ja verraten
    }
deck-hides-better = bei { $counts } Einträgen stünden auf jeder Karte mindestens { $least }
deck-digits-in-title = Zuschauer könnten die Ziffern im Titel für Zahlen der Karte halten
deck-too-large-to-picture =
    der Kartensatz ist zu groß, um ihn in der Anleitung abzubilden oder zu spielen
deck-too-large-for-slides =
    der Kartensatz ist zu groß für die Folien, halten Sie also die großen Karten hoch
deck-too-large-for-a-page = die Karten wären nicht lesbar, wenn alle auf einer Seite stünden
deck-fewer-entries = verwenden Sie einen Kartensatz mit weniger Einträgen
deck-no-such-secret = { $number } kommt in diesem Kartensatz nicht vor
deck-secrets-run-to = wählen Sie eine Geheimzahl von 1 bis { $max }
deck-answers-ran-out = es gab weniger Antworten als Karten
deck-answer-each = geben Sie zu jeder Karte eine Antwort, eine pro Zeile

deck-has-no-menu = eine Auswahlkarte zeigt Wörter oder Bilder, aber dieser Kartensatz hat Zahlen
deck-give-a-list = geben Sie { $words } oder { $pictures } an
deck-moduli = geben Sie mindestens zwei Teiler an, jeden von { $least } bis { $most }
deck-common-factor =
    { $first } und { $second } haben den gemeinsamen Teiler { $factor }, also bekämen verschiedene
    Geheimnisse dieselben Antworten
deck-remainders-repeat =
    diese Reste unterscheiden nur { $most } Geheimnisse, dann wiederholen sie sich
