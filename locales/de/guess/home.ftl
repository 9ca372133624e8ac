home-cut-panels = Bitte einen Erwachsenen, die grauen Flächen auszuschneiden.

home-why-add =
    Jede Zahl ist eine Summe von Schlüsseln und steht nur auf deren Karten. Jedes <i>Ja</i> verrät
    dir also einen Teil, und du setzt die Teile wieder zusammen.
home-why-multiply =
    Jede Zahl ist ein Produkt von Schlüsseln, mit einem Schlüssel je Primzahl. Keine andere Zahl
    hat dieselben Teile, und jedes <i>Ja</i> verrät dir einen davon.
home-why-shapes =
    Jede Zahl ist in Schlüssel zerlegt wie Geld in Münzen. Ihre Form auf einer Karte zeigt, wie oft
    sie diesen Schlüssel braucht. Die Antworten verraten also ihre Ziffern zur Basis { $base }.
home-why-windows =
    Jede Karte verdeckt die Hälfte der Felder, die noch zu sehen waren, aber nie das geheime. Nach
    der letzten Karte ist nur dieses übrig.
home-why-lie =
    Die Karten mit nur einem Symbol machen jede Anzahl gerade. Ungerade wird sie nur bei den
    Symbolen der Lügenkarte.
