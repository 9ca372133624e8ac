group-forcing = Die Glückssumme
