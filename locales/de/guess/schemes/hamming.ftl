### A suit is a "Symbol" here, because "Farbe" also means colour.

hamming-name = Lügendetektor-Karten

hamming-key-cards =
    Hier gibt es zwei Arten von Karten. Die mit zwei oder mehr Symbolen sind <b>Schlüsselkarten</b>
    und funktionieren wie Binärkarten. Ihre Schlüssel verdoppeln sich ab 1. Jede Zahl ist auf
    genau eine Art eine Summe von Schlüsseln und steht auf den Karten dieser Summe. Also steht
    { $secret } { $where }.
hamming-check-cards =
    Die { cards } mit nur einem Symbol sind <b>Prüfkarten</b>. Sie sorgen dafür, dass jedes Symbol
    in gerader Anzahl vorkommt. Zähle ein Symbol auf den Schlüsselkarten einer Zahl. Ist die Anzahl
    ungerade, kommt die Zahl auch auf die Prüfkarte dieses Symbols, und die Anzahl wird gerade:
hamming-suit = Symbol
hamming-on-key-cards = Auf den Schlüsselkarten für { $secret }
hamming-on-check-card = Steht { $secret } auf der Prüfkarte?
hamming-gives-away = Wie sich eine Lüge verrät
hamming-odd-suits =
    Ist dein Freund ehrlich, hat im <i>Ja</i>-Stapel jedes Symbol eine gerade Anzahl. Durch eine
    Lüge liegt dort eine Karte zu viel oder zu wenig. So oder so wird die Anzahl bei jedem Symbol
    dieser Karte ungerade, bei den anderen bleibt sie gerade. Keine zwei Karten haben dieselben
    Symbole, also verraten die ungeraden Anzahlen die Karte.
hamming-code =
    Das ist ein <b>fehlerkorrigierender Code</b>. Zwei Geheimzahlen unterscheiden sich immer auf
    mindestens drei Karten. Nach einer Lüge passen die Antworten also immer noch am besten zur
    richtigen Zahl. Computerspeicher und Raumsonden reparieren mit solchen Codes Nachrichten,
    die beschädigt ankommen.

hamming-by-hand-take = Nimm { cards } und zeichne die Symbole darauf, wie die Tabelle es zeigt.
hamming-by-hand-keys =
    { $key-count ->
        [one] Gib der Karte mit zwei Symbolen den Schlüssel { $keys }.
       *[other] Gib den Karten mit zwei Symbolen der Reihe nach die Schlüssel { $keys }.
    }
hamming-by-hand-write =
    Bilde jede Zahl bis { $max } als Summe von Schlüsseln und schreib sie auf die Karte jedes
    benutzten Schlüssels.
hamming-by-hand-check =
    Zähle bei jeder Zahl die Symbole auf ihren Karten. Schreib sie auf die Prüfkarte jedes Symbols
    mit ungerader Anzahl. So sollte es aussehen:
hamming-try-one-suit =
    Im <i>Ja</i>-Stapel hat nur ♠ eine ungerade Anzahl. Was ist passiert, und ändert das deine
    Summe?
    .answer =
        Bei der Prüfkarte mit ♠ wurde gelogen. Sie hat keinen Schlüssel, also bleibt die Summe
        gleich.
hamming-try-two-lies = Was passiert, wenn dein Freund zweimal lügt?
    .answer =
        Es gibt immer noch ungerade Anzahlen, aber sie deuten auf eine falsche Karte oder auf gar
        keine. Dem Ergebnis kannst du nicht trauen.
hamming-try-how-many = Wie viele Karten lassen sich mit drei Symbolen unterscheiden? Und mit vier?
    .answer =
        Jedes Symbol ist da oder nicht, und eine Karte braucht mindestens eins. Also 2<sup>3</sup> −
        1 = 7 und 2<sup>4</sup> − 1 = 15.
hamming-slip-check =
    <b>Du hast eine Prüfkarte addiert.</b> Eine Karte mit nur einem Symbol hat keinen Schlüssel,
    egal was in ihrer Ecke steht.
hamming-slip-two =
    <b>Er hat gelogen und sich außerdem vertan.</b> Das sind zwei falsche Antworten, und die Karten
    können nur eine berichtigen.
hamming-credit =
    Richard Hamming erfand diesen Code in den Bell Laboratories, aus Ärger über einen Computer, der
    seine Fehler bemerken, aber nicht beheben konnte. Er veröffentlichte ihn 1950. Das Zahlenraten
    mit erlaubten Lügen heißt Rényi-Ulam-Spiel, nach Alfréd Rényi und Stanisław Ulam.

hamming-fingers =
    Sie müssen am Ende nicht zählen. Geben Sie jedem Symbol einen Finger, anfangs alle gestreckt.
    Bei jedem Ja beugen oder strecken Sie die Finger der Symbole dieser Karte. Nach der letzten
    Karte zeigen die gebeugten Finger die Symbole der Lüge.
hamming-climax = Machen Sie zwei Höhepunkte daraus. Ziehen Sie zuerst die schuldige Karte heraus:
    .said =
        „Du hast ein ehrliches Gesicht. Aber bei <b>dieser</b> hier ging deine Stimme ein klein
        wenig nach oben.“
hamming-name-it =
    Nennen Sie dann { noun.the-acc }. Ist kein Finger gebeugt, sagen Sie: <i>„Du hast es nicht übers
    Herz gebracht zu lügen, stimmt’s?“</i>

hamming-pattern =
    Bei wahren Antworten hat jedes Symbol auf den <i>Ja</i>-Karten eine gerade Anzahl. Eine Lüge
    macht sie genau bei den Symbolen dieser Karte ungerade. Die Karten mit zwei oder mehr Symbolen
    haben Schlüssel, die sich verdoppeln und zusammen die Geheimzahl ergeben.
hamming-mistake-check =
    <b>Die erste Zahl einer Prüfkarte wird addiert.</b> Eine Karte mit nur einem Symbol hat keinen
    Schlüssel.
hamming-mistake-zero =
    <b>„Null ist ungerade.“</b> Ein Symbol, das gar nicht vorkommt, zählt als gerade.
hamming-mistake-pile =
    <b>„Die Lüge muss im <i>Ja</i>-Stapel liegen.“</b> Genauso oft ist sie ein falsches Nein.
hamming-topics =
    Gerade und ungerade Zahlen; Binärsystem; Prüfbits und Fehlerkorrektur in der Informatik
hamming-reason =
    { $level ->
        [starter]
            Wähle eine Zahl und such alle ihre Karten. Zähle darauf jedes Symbol. Was fällt dir auf?
       *[core] Erkläre, warum keine zwei Karten dieselben Symbole haben dürfen.
        [extension]
            Erkläre, warum sich je zwei Geheimzahlen auf mindestens drei Karten unterscheiden
            müssen, damit sich eine Lüge berichtigen lässt.
    }
    .answer =
        { $level ->
            [starter] Bei jedem Symbol ist die Anzahl gerade (oder es kommt gar nicht vor).
           *[core]
                Eine Lüge würde bei beiden dieselben Anzahlen ungerade machen. Man wüsste nicht,
                welche Karte es war.
            [extension]
                Bei höchstens zwei Unterschieden gäbe es ein Antwortmuster, das von beiden höchstens
                eine Lüge entfernt ist, und man könnte sich nicht entscheiden.
        }
