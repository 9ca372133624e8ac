chart-title = Wie viele Karten?
chart-lead = „Ich errate deine Zahl“ klappt mit jeder Basis. Welche ist die beste?
chart-places =
    Bei der Basis <i>b</i> fragt eine Karte, ob an einer Stelle der Geheimzahl eine bestimmte Ziffer
    steht. Die Ziffer 0 braucht keine Karte, also kostet jede Stelle <i>b</i> − 1 Karten. Eine
    größere Basis hat weniger Stellen, aber mehr Karten je Stelle. Hat die größte Geheimzahl
    <i>n</i> zur Basis <i>b</i> genau <i>d</i> Stellen, so gilt:
chart-cards-formula = Karten = (<i>b</i> − 1) · <i>d</i>
chart-turned-round =
    Umgekehrt füllen <i>N</i> Karten <i>k</i> Stellen. Dabei ist <i>k</i> der abgerundete Quotient
    <i>N</i> : (<i>b</i> − 1):
chart-range-formula = größte Geheimzahl = <i>b</i><sup><i>k</i></sup> − 1

chart-theorems = Zwei Sätze
chart-theorem-one =
    <b>Satz 1.</b> Keine Basis braucht weniger Karten als die Basis 2. Gleichstand gibt es nur mit
    der Basis 3, wenn die größte Geheimzahl { $ties } ist.
chart-theorem-two =
    <b>Satz 2.</b> Bei jeder Kartenzahl reicht die Basis 2 weiter als jede andere Basis.
chart-proof =
    Darum ist das Binärsystem unschlagbar: Jedes Ja oder Nein verdoppelt die Zahl der möglichen
    Antworten. <i>N</i> Karten haben also 2<sup><i>N</i></sup> Antwortmuster, und jede Geheimzahl
    braucht ihr eigenes. Das Binärsystem nutzt alle, wobei „überall Nein“ für null steht. Andere
    Basen verschenken jedes Muster mit zweimal Ja an derselben Stelle.

chart-surprise = Eine Überraschung bei { $max }
chart-reversal =
    Eine größere Basis braucht nicht immer mehr Karten. Bis { $max } braucht die Basis 4 schon
    { $in-four } Karten, die Basis 5 aber nur { $in-five }. Denn { $max } ist 4<sup>2</sup>: Die
    Basis 4 musste gerade eine dritte Stelle anbrechen, während der Basis 5 noch zwei reichen.

chart-really = Die Formel und die wirklich nötigen Karten
chart-empty-cards =
    Die Formel zählt alle Karten der höchsten Stelle, auch die ohne Zahlen. Leere Karten druckt
    niemand, also kann die wirkliche Anzahl kleiner sein. Hier stehen beide, für Geheimzahlen bis
    { $max }:
chart-row-base = Basis
chart-row-formula = Laut Formel
chart-row-really = Wirklich nötig
chart-real-ties =
    Auch so gezählt bleibt die Basis 2 ungeschlagen, aber die Basis 3 zieht öfter gleich: bei
    { $ties }. Die Diagramme zeigen die Formel.
chart-credit =
    Die Formeln, die Sätze und die Auswahl der Diagramme stammen aus Guglielmo Vescos Aufsatz
    <i>Guess my number! From binary magic to general bases</i> (arXiv:2510.01844).

chart-line = Basis { $base }
chart-needs = Basis { $base } braucht { $count }.
chart-reaches = Basis { $base } reicht bis { $max }.
chart-cards-axis = Nötige Karten

chart-by-range = Nötige Karten bei wachsendem Zahlenraum
    .axis = Größte Geheimzahl n (logarithmische Skala)
    .described =
        Ein Stufendiagramm der Kartenzahl über der größten Geheimzahl, von 1 bis { $max }. Bei
        { $max }:
    .caption =
        Jede Linie springt bei den Potenzen ihrer Basis. Keine liegt unter der von Basis 2. Linien,
        die sich decken würden, sind leicht versetzt gezeichnet.

chart-by-cards = Wie weit eine Anzahl Karten reicht
    .across = Anzahl N der Karten
    .up = Größte Geheimzahl (logarithmische Skala)
    .described =
        Ein Stufendiagramm der größten Geheimzahl über der Kartenzahl, von 1 bis { $count }. Bei
        { $count } Karten:
    .caption =
        Jede Gitterlinie steht für das Zehnfache der Linie darunter. Eine Kurve beginnt, sobald die
        Karten für eine Stelle reichen.

chart-by-base = Nötige Karten, Basis für Basis
    .panel = Zahlen bis { $max }
    .axis = Basis b
    .described = Für Geheimzahlen bis { $max }:
    .caption =
        Diese neun Linien sind sich so ähnlich, dass jede ihr eigenes Feld hat. Ein hohler Punkt
        zeigt eine Basis, die weniger Karten braucht als die Basis davor.
