own-name = { $scheme }-Karten

own-split =
    { $adds ->
       *[yes]
            Jede Zahl ist in Schlüssel zerlegt, deren Summe sie ist. Sie steht auf den Karten dieser
            Schlüssel und auf keiner anderen.
        [no]
            Jede Zahl ist in Schlüssel zerlegt, deren Produkt sie ist. Sie steht auf den Karten
            dieser Schlüssel und auf keiner anderen.
    }
own-example = Zum Beispiel steht { $secret } { $where }:
own-code =
    Keine zwei Zahlen haben dieselben Antworten. Die Antworten sind also ein Code, der das Geheimnis
    verrät.
own-by-hand =
    Übertrage jede Zeile auf eine Karte, die kleinste Zahl oben links. Dieser Kartensatz geht bis
    { $max }:
own-try-most =
    Wie viele Schlüssel brauchst du höchstens? Finde die kleinste Zahl, die so viele braucht.
    .answer = { CAPITAL(WORDS($key-count, form: "masculine-acc")) }. Die kleinste ist { $sum }.
own-slip = <b>Du hast ein Nein mitgezählt.</b> Leg die <i>Ja</i>-Karten auf einen eigenen Stapel.
own-credit = Dieser Kartensatz ist eine selbst erdachte Variante.

own-flourish =
    Diese Karten hat noch niemand gesehen. Sie können sie also getrost untersuchen lassen.

own-pattern =
    { $adds ->
       *[yes] Die Summe der Schlüssel der <i>Ja</i>-Karten ist die Geheimzahl.
        [no] Das Produkt der Schlüssel der <i>Ja</i>-Karten ist die Geheimzahl.
    }
own-mistake =
    <b>„Die Karten sind auswendig gelernt.“</b> Lassen Sie jemanden, der die Regel kennt, sofort
    selbst vorführen.
own-topics = Darstellungen von Zahlen
own-reason = Erkläre, warum keine zwei Zahlen auf genau denselben Karten stehen dürfen.
    .answer = Sie hätten dieselben Antworten und wären beim Zaubern nicht zu unterscheiden.
