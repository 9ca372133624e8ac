mat-title = { $title }: tapete
mat-how =
    Por cada letra, pasa abajo la carta de arriba de <b>cualquiera</b> de los montones y marca la
    casilla. Tras cada paso numerado, aparta juntas las dos cartas de arriba.

mat-face-down = Boca abajo
    .described = Un sitio para el montón boca abajo.
mat-face-up = Boca arriba
    .described = Un sitio para el montón boca arriba.
mat-aside = Parejas apartadas
    .described = Un sitio para las parejas que se apartan.
