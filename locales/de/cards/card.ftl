card-back = Die Rückseite einer Karte
