request-does-not-apply = { $field } gilt nicht für { $make }
request-is-for = lassen Sie { $omit } weg; es gilt für { $uses }
request-missing = { $field } fehlt
request-give-it = geben Sie für { $field } einen Wert an
request-no-such-pupil = „{ $name }“ steht nicht auf der Klassenliste

request-clash = { $field } passt nicht zu { $cause }
request-trick-has = dieser Trick hat diese Teile: { $parts }
request-not-for-this-trick = dieser Trick braucht das hier nicht: lassen Sie { $omit } weg
request-one-kind-of-entry = ein Kartensatz zeigt nur eine Art von Dingen: lassen Sie { $omit } weg
request-roster-says = die Klassenliste bestimmt die Anzahl: lassen Sie { $omit } weg
request-shop-settles = das legt die Vorlage der Druckerei fest: lassen Sie { $omit } weg
request-stock-settles = das legt die Perforation fest: lassen Sie { $omit } weg
request-no-sheet = jede Seite ist nur eine Karte, ohne Bogen darum: lassen Sie { $omit } weg
request-fold-is-one-sided = Faltkarten werden einseitig gedruckt: lassen Sie { $omit } weg
request-pupils-cards-are-plain =
    die Karten für die Klasse werden einseitig auf normales Papier gedruckt: lassen Sie { $omit }
    weg
request-whole-path = der Dateiname nennt auch den Ordner: lassen Sie { $omit } weg

request-needs-list = { $field } hat ohne Liste keine Wirkung
request-needs-roster = { $field } hat ohne Klassenliste keine Wirkung
request-needs-levels = { $field } hat ohne Spalte der Niveaus keine Wirkung
request-needs-pictures = { $field } hat ohne eigene Bilder keine Wirkung
request-needs-backs = { $field } hat ohne Rückseiten keine Wirkung
request-needs-shuffling = { $field } hat ohne Mischen keine Wirkung
request-needs-pixels = { $field } hat ohne PNG-Dateien keine Wirkung

request-no-such-file = diese Datei oder diesen Ordner gibt es nicht
request-check-the-name = prüfen Sie die Schreibweise und in welchem Ordner Sie sind
request-is-a-folder = das ist ein Ordner, keine Datei
request-name-a-file = nennen Sie eine Datei darin
request-not-a-folder = das ist kein Ordner
request-name-the-folder = nennen Sie den Ordner, der die Dateien enthält
request-unreadable = nicht lesbar: { $why }
request-check-access =
    prüfen Sie, ob Sie die Datei öffnen dürfen und kein anderes Programm sie sperrt
request-file-too-large = die Datei ist größer als { $megabytes } MB
request-check-the-file = prüfen Sie, ob es die richtige Datei ist, oder verwenden Sie eine kleinere
request-picture-count = der Ordner enthält { GROUPED($count) } PNG-, JPEG-, GIF-, BMP-, SVG- oder WebP-Bilder
request-picture-limit = ein Kartensatz braucht 1 bis { GROUPED($most) }
request-needs-trick = { $field } gehört zu einem anderen Trick
