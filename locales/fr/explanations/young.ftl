young-why = Pourquoi ça marche ?
