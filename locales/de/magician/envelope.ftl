envelope-box = Faltschachtel
envelope-wallet = Etui

envelope-cut =
    An der durchgezogenen Linie <b>schneiden</b>. Gestrichelte Linien <b>anritzen</b> und nach
    hinten falten.
envelope-glue-box =
    Die graue Lasche innen an die Gegenseite <b>kleben</b>. Klappen einfalten, beide Enden
    einstecken.
envelope-glue-wallet =
    Beide grauen Laschen hinter die Fläche mit der Kerbe <b>kleben</b>. Klappe einstecken.

envelope-net = Die Vorlage zum Ausschneiden und Falten. Darauf steht: { $words }
