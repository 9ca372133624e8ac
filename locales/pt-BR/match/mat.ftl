mat-title = { $title }: tapete
mat-how =
    A cada letra, passe a carta do topo de <b>qualquer um</b> dos montes para baixo dele e marque o
    quadradinho. Ao fim de cada etapa numerada, ponha de lado as duas cartas do topo, juntas.

mat-face-down = Face para baixo
    .described = Lugar do monte com a face para baixo.
mat-face-up = Face para cima
    .described = Lugar do monte com a face para cima.
mat-aside = Pares de lado
    .described = Lugar dos pares postos de lado.
