window-name = Fensterkarten

window-grid =
    Die unterste Karte ist ein Gitter mit { $cells } Feldern. Sie sind in Leserichtung von 0 bis
    { $last } nummeriert. Wo eine Zahl nicht mitspielt, steht ein Stern.
window-keys =
    Jede andere Karte hat einen Schlüssel: { $keys }. Jede Zahl ist auf genau eine Art eine Summe
    dieser Schlüssel, und so schreibt man sie im <b>Binärsystem</b>. Hier ist { $secret }, mit einer
    1 unter jedem nötigen Schlüssel:
window-stays-in-view =
    Eine Karte listet die Zahlen auf, die ihren Schlüssel brauchen, und ihre Fenster liegen über
    genau diesen Zahlen. Sagt dein Freund Ja und du legst die Karte richtig herum, bleibt seine Zahl
    also sichtbar.
window-turning = Warum das Drehen funktioniert
window-half-turn =
    Eine halbe Drehung vertauscht das erste Feld mit dem letzten, das zweite mit dem vorletzten und
    so weiter. Sie vertauscht jede Zahl mit { $last } minus dieser Zahl. Weil { $last } die Summe
    aller Schlüssel ist, braucht die eine genau die Schlüssel, die die andere nicht braucht. Eine
    gedrehte Karte zeigt also genau die Zahlen, die sie vorher verdeckt hat: die, die <i>nicht</i>
    auf ihrer Liste stehen.
window-hides-half =
    So oder so lässt eine Karte das Geheimnis sichtbar und verdeckt die Hälfte vom Rest:
window-one-survives = Ein Feld bleibt übrig. Die Karten haben für dich addiert.

window-by-hand-three =
    Schneide drei gleiche Karten zu. Zeichne in die Mitte der ersten ein Gitter mit zwei Zeilen und
    zwei Spalten. Oben trägst du einen Stern und 1 ein, darunter 2 und 3.
window-by-hand-two-windows =
    Leg die zweite Karte darauf und schneide ein Fenster über der rechten Spalte aus. Bei der
    dritten kommt das Fenster über die untere Zeile.
window-by-hand-two =
    Schneide zwei gleiche Karten zu. Zeichne in die Mitte der ersten zwei Kästchen nebeneinander.
    Links kommt ein Stern hinein, rechts die 1.
window-by-hand-one-window =
    Leg die zweite Karte darauf und schneide ein Fenster über dem rechten Kästchen aus.
window-by-hand-list = Schreib über jedes Fenster die Zahlen, die darin zu sehen sind:
window-try-order = Ist es wichtig, in welcher Reihenfolge du die Fensterkarten stapelst?
    .answer =
        Nein. Ein Feld ist nur zu sehen, wenn dort jede Karte offen ist, egal welche oben liegt.
window-try-all-no = Was ist zu sehen, wenn dein Freund bei jeder Karte Nein sagt?
    .answer = Der Stern oben links. Er steht für die 0, die keinen Schlüssel braucht.
window-try-turn-all =
    Der Stapel zeigt { $secret }. Du drehst alle Fensterkarten, aber nicht die unterste Karte.
    Welches Feld siehst du jetzt?
    .answer = Das Gegenstück, das Feld mit der Nummer { $last } − { $secret } = { $partner }.
window-slip-flipped =
    <b>Eine Karte wurde gewendet.</b> Lass immer die Vorderseite oben und dreh die Karte flach auf
    dem Tisch.
window-slip-crooked =
    <b>Der Stapel ist schief.</b> Klopf ihn mit zwei Kanten auf den Tisch, bis er bündig ist.
window-credit =
    Kartensätze mit Fenstern werden seit Langem als Knobelspiel verkauft. Karten stapeln und das
    durchgehende Loch suchen: Mit derselben Idee durchsuchte man Bibliothekskarteien, bevor es
    Computer gab.

window-flourish =
    Es gibt nichts zu rechnen, also gilt Ihre ganze Sorgfalt dem Verbergen der Drehung. Nehmen Sie
    eine <i>Ja</i>-Karte am nahen Ende zurück, eine <i>Nein</i>-Karte am fernen. Den Rest erledigt
    beim Ablegen das Handgelenk. Behalten Sie die Karte ohne Fenster in der Tasche und schieben Sie
    sie im letzten Moment darunter:
    .said =
        „Bevor wir uns trafen, habe ich eine Vorhersage gemacht. Sie ist etwas voll geraten, also
        grenze ich sie ein.“

window-pattern =
    Die Fenster jeder Karte zeigen genau die Zahlen ihrer Liste und gedreht alle anderen. Jede Karte
    halbiert, was zu sehen ist. Die Schlüssel verdoppeln sich, und die der <i>Ja</i>-Karten ergeben
    zusammen die Geheimzahl.
window-mistake-flip =
    <b>Eine Karte wird gewendet.</b> Das ist eine Achsenspiegelung. Der Trick braucht eine halbe
    Drehung mit der Vorderseite nach oben.
window-mistake-order =
    <b>„Auf die Reihenfolge im Stapel kommt es an.“</b> Lassen Sie es ausprobieren.
window-topics = Halbieren und Zweierpotenzen; Binärsystem; Drehung; Schnittmengen
window-reason =
    { $level ->
        [starter]
            Leg eine Fensterkarte auf die Karte ohne Fenster. Welchen Teil der Felder kannst du
            sehen?
       *[core] Erkläre, warum nur ein Feld sichtbar bleibt, wenn alle Karten gestapelt sind.
        [extension]
            Erkläre, warum eine Karte nach einer halben Drehung genau die Zahlen zeigt, die sie
            vorher verdeckt hat.
    }
    .answer =
        { $level ->
            [starter] Die Hälfte.
           *[core]
                Jede Karte verdeckt die Hälfte der noch sichtbaren Felder. Halbiert man { $cells }
                für jede Karte einmal, bleibt 1.
            [extension]
                Sie vertauscht <i>n</i> mit { $last } − <i>n</i>. Dabei wechselt jede 0 und 1, auch
                die, nach der die Karte fragt.
        }
