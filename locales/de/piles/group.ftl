group-dealing = Stapel und Runden
