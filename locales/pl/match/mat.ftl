mat-title = { $title }: plansza
mat-how =
    Przy każdej literze przełóż wierzchnią kartę <b>dowolnego</b> stosu pod jego spód i zaznacz
    kratkę. Po każdym ponumerowanym kroku odłóż razem obie wierzchnie karty.

mat-face-down = Zakryte
    .described = Miejsce na stos zakryty.
mat-face-up = Odkryte
    .described = Miejsce na stos odkryty.
mat-aside = Odłożone pary
    .described = Miejsce na odłożone pary.
