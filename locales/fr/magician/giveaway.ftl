giveaway-secret = <b>Le secret.</b> Ne montrez pas ce côté.
giveaway-fold = Plier sur les pointillés, ce côté à l’intérieur
giveaway-prediction = Ma prédiction
giveaway-heading = La carte souvenir
giveaway-when =
    Si vous avez des cartes souvenirs, offrez-les pliées, en partant, jamais avant votre dernier
    tour. Sauf choix contraire, elles enseignent un autre tour : le vôtre reste secret.
