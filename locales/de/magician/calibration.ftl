calibration-title = Vorder- und Rückseite ausrichten
calibration-print =
    { $flip ->
       *[long-edge]
            Drucken Sie diese und die nächste Seite in Originalgröße beidseitig auf ein Blatt, an
            der langen Kante gewendet. Lesen Sie dann auf der Rückseite weiter.
        [short-edge]
            Drucken Sie diese und die nächste Seite in Originalgröße beidseitig auf ein Blatt, an
            der kurzen Kante gewendet. Lesen Sie dann auf der Rückseite weiter.
    }
calibration-upright = Dieses Blatt gilt für Karten auf Seiten im <b>Hochformat</b>.
calibration-sideways = Dieses Blatt gilt für Karten auf Seiten im <b>Querformat</b>.

calibration-hold = Mit dieser Seite zu sich gegen das Licht halten
calibration-read =
    Das Kreuz der Vorderseite scheint durch. Lesen Sie <b>X</b> an seiner senkrechten Linie auf der
    oberen Skala ab und <b>Y</b> an seiner waagerechten auf der seitlichen, auf einen halben
    Millimeter genau.
calibration-already =
    Dieses Blatt hat schon einen Versatz von { $across } mm und { $down } mm. Addieren Sie Ihre
    Werte dazu.
calibration-example = Bei X = 1,5 und Y = −2 lautet Ihr Versatz der Rückseiten:

calibration-cross = Ein Kreuz in der Mitte der Seite
calibration-scales = Zwei Skalen, X und Y, jeweils von −5 bis 5
