group-dealing = Montones y repartos
