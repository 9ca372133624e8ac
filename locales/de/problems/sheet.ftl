sheet-all-margin = ein Rand von { $margin } lässt vom Format { $paper } nichts übrig
sheet-card-too-large =
    { $folded ->
        [yes] { a-card } passt aufgeklappt bei { $edge } Rand nicht auf das Format { $paper }
       *[no] { a-card } passt bei { $edge } Rand nicht auf das Format { $paper }
    }
sheet-largest-card = Platz ist für { $change }
sheet-use-larger-paper = verwenden Sie größeres Papier
sheet-too-small-for-text = das Format { $paper } ist zu klein für Textseiten
sheet-too-small-to-calibrate = das Format { $paper } ist zu klein zum Kalibrieren
sheet-envelope-too-large =
    { $box ->
        [yes]
            die Faltschachtel misst aufgeklappt { $size } und passt nicht auf das Format { $paper }
       *[no] das Etui misst aufgeklappt { $size } und passt nicht auf das Format { $paper }
    }
sheet-no-envelope = es gibt keine Hülle: { $why }
sheet-no-menu = es gibt keine Auswahlkarte: { $why }
sheet-no-giveaway = es gibt kein Give-away: { $why }
sheet-stock-is-fixed =
    perforierte Bogen haben keinen Platz für eine Beschnittzugabe und nur eine Anordnung
sheet-no-footer = die Karten lassen keinen Platz für die Fußzeile und ihr Lineal
sheet-near-edge =
    der Druck reicht bis auf { $distance } an den Rand, was die meisten Drucker nicht schaffen

sheet-too-many-pages = das ergäbe { GROUPED($count) } Seiten
sheet-too-many-entries = das würde { GROUPED($count) } Einträge drucken
sheet-ask-for-fewer =
    die Grenze liegt bei { GROUPED($most) }: wählen Sie weniger Kopien oder Versionen

sheet-fold-needs-back = Faltkarten brauchen eine Rückseite
sheet-cards-need-backs = diese Karten brauchen Rückseiten, da sie verdeckt ausgelegt werden
sheet-no-keys-to-mark = diese Karten haben keine Schlüssel zum Markieren
sheet-one-sided-printer = druckt Ihr Drucker nur einseitig, verwenden Sie { $change }
sheet-too-many-to-mark =
    markierte Rückseiten unterscheiden { $most } Karten, aber dieser Kartensatz hat { $count }
sheet-coarse-back =
    das Bild für die Rückseiten ist mit { $dpi } dpi zu grob: es braucht etwa { $width } ×
    { $height } Pixel
sheet-cropped-back =
    { $percent } % des Bildes für die Rückseiten werden abgeschnitten, um { $size } zu füllen
sheet-use-as-logo = um es ganz zu behalten, geben Sie es als { $field } an
sheet-offset-too-large = der Versatz der Rückseiten ist größer als { $most }
sheet-calibrate = messen Sie ihn mit dem Blatt aus { $sheet }

sheet-no-template = die Druckerei hat keine Vorlage für { a-card }
sheet-past-cricut = das braucht { $size }, aber ein Cricut kann nur { $area } drucken und schneiden
sheet-smaller-for-cricut = wählen Sie für einen Cricut kleinere Karten
sheet-pictures-for-cricut =
    die Datei enthält Bilder, und solche SVG-Dateien lehnt die Cricut-Software ab
sheet-print-then-cut =
    erzeugen Sie für einen Cricut stattdessen PNG-Dateien und lassen Sie ihn die Kartenränder
    erkennen
sheet-shop-needs-back = eine Druckerei bedruckt beide Seiten jeder Karte
