giveaway-secret = <b>Le secret.</b> Ne montrez pas ce côté.
giveaway-fold = Plier sur les pointillés, ce côté à l’intérieur
