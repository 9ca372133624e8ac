young-why = Perché funziona?
