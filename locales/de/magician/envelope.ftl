envelope-box = Faltschachtel
envelope-wallet = Etui

envelope-cut =
    An der vollen Linie <b>schneiden</b>. Die gestrichelten <b>anritzen</b> und nach hinten falten.
envelope-glue-box =
    Die graue Lasche innen an die Gegenseite <b>kleben</b>. Klappen einfalten, beide Enden
    einstecken.
envelope-glue-wallet =
    Beide grauen Laschen hinter die Fläche mit der Kerbe <b>kleben</b>. Klappe einstecken.
