picture-unknown-format = das ist kein PNG-, JPEG- oder WebP-Bild
picture-cut-short = dieses Bild lässt sich nicht lesen, weil die Datei mittendrin abbricht
picture-damaged = dieses Bild lässt sich nicht lesen ({ $why })
picture-hint-save-again =
    öffnen Sie es in einer Bildbearbeitung und speichern Sie es neu als PNG, JPEG oder WebP
picture-too-large =
    ein Bild mit { GROUPED($width) } × { GROUPED($height) } Pixeln ist zu groß für den Speicher
picture-hint-scale-down = verkleinern Sie es: 2000 Pixel Breite reichen für eine Karte völlig

picture-blank = die Seite dieser Zeichnung ist leer
picture-hint-export = öffnen Sie sie in einem Zeichenprogramm und exportieren Sie sie als PNG
picture-has-text = diese Zeichnung enthält Text, dessen Schriften nicht in der Datei sind
picture-hint-outline-text =
    wandeln Sie den Text im Zeichenprogramm in Pfade um oder exportieren Sie die Zeichnung als PNG
picture-links-out =
    diese Zeichnung braucht eine weitere Datei, aber von außerhalb wird nichts geladen
picture-hint-embed =
    betten Sie die Bilder im Zeichenprogramm ein oder exportieren Sie die Zeichnung als PNG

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

picture-png-no-pixels = bei { $dpi } dpi hat die Seite keine Pixel
picture-png-too-large =
    ein PNG mit { GROUPED($width) } × { GROUPED($height) } Pixeln ist zu groß für den Speicher
picture-hint-lower-dpi =
    verwenden Sie { $change } oder weniger, oder ein PDF, das in jeder Größe scharf ist
