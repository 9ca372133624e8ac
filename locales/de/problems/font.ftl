font-damaged = das ist keine Schrift, oder sie ist beschädigt
font-no-outlines = diese Schrift hat keine druckbaren TrueType- oder CFF-Konturen
font-hint-kinds = verwenden Sie eine TrueType- oder OpenType-Datei (.ttf, .otf, .woff, .woff2 oder .ttc)
font-colour = das ist eine Farbschrift, deren bunte Bilder sich nicht drucken lassen
font-hint-plain =
    verwenden Sie eine Schrift mit einfachen Konturen; Emojis sind eingebaut und brauchen keine

font-too-many = { $count } Schriften sind zu viele
font-hint-fewer = geben Sie höchstens { $most } an

font-embedding-forbidden =
    der Hersteller verbietet das Einbetten dieser Schrift, aber ihre Buchstaben werden in den
    Dateien stehen
font-subsetting-forbidden =
    der Hersteller erlaubt nur das Einbetten der ganzen Schrift, aber eingebettet werden nur die
    benutzten Buchstaben
font-hint-licence =
    prüfen Sie die Lizenz, bevor Sie die Dateien weitergeben, oder wählen Sie eine andere Schrift

font-lacks-character = keine Schrift hat das Zeichen „{ $character }“ (U+{ $code })
font-hint-add =
    installieren Sie auf diesem Computer eine Schrift, die es hat, oder geben Sie eine mit
    { $field } an
font-borrowed =
    Zeichen, die unseren Schriften fehlen, sind in { $fonts } von diesem Computer gesetzt
font-draws-nothing = die Schrift { $font } zeichnet für „{ $text }“ nichts
font-only-in-colour =
    die Farbschrift { $font } hat „{ $text }“ nur als buntes Bild, das sich nicht drucken lässt
font-not-embeddable = die Schrift { $font } ist beschädigt und lässt sich nicht in ein PDF einbetten
font-hint-replace =
    sie ist vielleicht beschädigt: laden Sie sie neu herunter oder wählen Sie mit { $field } eine
    andere

font-or-a-file = oder nennen Sie eine TrueType- oder OpenType-Datei
font-no-bold = diese Schrift hat nur eine Stärke, also wird im Text nichts fett aussehen
font-hint-variable = eine variable Schrift hat beide Stärken in einer Datei
font-size-out-of-range = Text kann { $least } bis { $most } Punkt groß sein
