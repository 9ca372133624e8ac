giveaway-secret = <b>Sekret.</b> Nie pokazuj tej strony.
giveaway-fold = Zegnij przy kreskach, tą stroną do środka
