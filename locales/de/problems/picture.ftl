picture-unknown-format = das ist kein PNG-, JPEG-, GIF-, BMP-, SVG- oder WebP-Bild
picture-foreign-format = dieses Bild hat das Format { $format }, das nicht gelesen werden kann
picture-hint-convert =
    öffnen Sie es in einem Programm, das es anzeigt, und exportieren Sie es als JPEG oder PNG
picture-hint-take-out = wenn es nicht auf die Karten soll, nehmen Sie es aus dem Ordner
picture-hint-others = dasselbe gilt für { $names }
picture-cut-short = dieses Bild lässt sich nicht lesen, weil die Datei mittendrin abbricht
picture-damaged = dieses Bild lässt sich nicht lesen ({ $why })
picture-hint-save-again =
    öffnen Sie es in einer Bildbearbeitung und speichern Sie es neu als PNG, JPEG, GIF, BMP, SVG oder WebP
picture-too-large =
    ein Bild mit { GROUPED($width) } × { GROUPED($height) } Pixeln ist zu groß für den Speicher
picture-hint-scale-down = verkleinern Sie es: 2000 Pixel Breite reichen für eine Karte völlig

picture-blank = die Seite dieser Zeichnung ist leer
picture-hint-export = öffnen Sie sie in einem Zeichenprogramm und exportieren Sie sie als PNG
picture-hint-outline-text =
    wandeln Sie den Text im Zeichenprogramm in Pfade um oder exportieren Sie die Zeichnung als PNG
picture-stand-in =
    der Text dieser Zeichnung verlangt { $fonts } und ist stattdessen in { $font } gesetzt
picture-links-out =
    diese Zeichnung braucht eine andere Datei, „{ $name }“, aber von außen wird nichts geladen
picture-hint-embed =
    betten Sie Bilder und Stile im Zeichenprogramm ein oder exportieren Sie die Zeichnung als PNG
picture-unsupported = diese Zeichnung verwendet { $what }, was nicht gezeichnet werden kann
picture-embeds-unreadable = ein Bild in dieser Zeichnung würde fehlen: { $why }
picture-too-deep =
    diese Zeichnung verschachtelt Gruppen, Ausschnitte oder Masken mehr als { GROUPED($most) }
    Ebenen tief
picture-too-intricate =
    mit allen Wiederholungen hat diese Zeichnung mehr als { GROUPED($most) } Elemente oder
    { $megabytes } MB
picture-too-many-styles =
    das Stylesheet dieser Zeichnung braucht mehr als { GROUPED($most) } Schritte
picture-too-much-memory =
    die Muster, Masken, Filter oder Bilder dieser Zeichnung bräuchten mehr als { $megabytes } MB
    Speicher
picture-too-much-work =
    die Ebenen dieser Zeichnung ergeben mehr als { GROUPED($most) } Pixel, zu viele zum Zeichnen

picture-profile-unusable =
    das Farbprofil dieses Bildes ist unbrauchbar, die Farben können also abweichen
picture-inks-without-profile =
    dieses CMYK-Bild hat kein Farbprofil, die Farben können also abweichen
picture-hint-save-as-srgb = öffnen Sie es in einer Bildbearbeitung und speichern Sie es neu in sRGB

picture-bulky =
    diese Dateien belegen etwa { GROUPED($megabytes) } MB, weil jede Seite eine eigene Kopie der
    Bilder enthält
picture-hint-pdf = verwenden Sie { $change }: ein PDF enthält jedes Bild nur einmal

picture-by-number = Bild { $number }
picture-device-name =
    es gibt keine Bildunterschriften, da { $name } wohl von einer Kamera oder App benannt wurde
picture-hint-rename = für Bildunterschriften benennen Sie jede Datei so, wie es gedruckt werden soll

picture-png-no-pixels = bei { $dpi } dpi hat die Seite keine Pixel
picture-png-too-large =
    ein PNG mit { GROUPED($width) } × { GROUPED($height) } Pixeln ist zu groß für den Speicher
picture-hint-lower-dpi =
    verwenden Sie { $change } oder weniger, oder ein PDF, das in jeder Größe scharf ist
