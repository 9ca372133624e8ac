group-forcing = Il totale fortunato
