mat-title = { $title }: tappetino
mat-how =
    A ogni lettera, metti in fondo la prima carta di un mazzetto <b>a scelta</b> e spunta la
    casella. Dopo ogni passo numerato, metti da parte insieme le due carte in cima.

mat-face-down = Coperto
    .described = Il posto del mazzetto coperto.
mat-face-up = Scoperto
    .described = Il posto del mazzetto scoperto.
mat-aside = Coppie da parte
    .described = Il posto delle coppie messe da parte.
