mat-title = { $title }: Unterlage
mat-how =
    Bei jedem Buchstaben die oberste Karte eines <b>beliebigen</b> Stapels unter diesen Stapel legen
    und das Kästchen abhaken. Nach jedem nummerierten Schritt die beiden obersten Karten zusammen
    beiseitelegen.

mat-face-down = Verdeckt
    .described = Ein Platz für den verdeckten Stapel.
mat-face-up = Offen
    .described = Ein Platz für den offenen Stapel.
mat-aside = Abgelegte Paare
    .described = Ein Platz für die beiseitegelegten Paare.
