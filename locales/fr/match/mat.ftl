mat-title = { $title } : tapis
mat-how =
    À chaque lettre, dans le tas <b>de son choix</b>, passer la carte du dessus en dessous et cocher
    la case. Après chaque étape numérotée, mettre de côté les deux cartes du dessus.

mat-face-down = Face cachée
    .described = L’emplacement du tas face cachée.
mat-face-up = Face visible
    .described = L’emplacement du tas face visible.
mat-aside = Paires de côté
    .described = L’emplacement des paires mises de côté.
