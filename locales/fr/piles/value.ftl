value-trick-piles = La carte au nombre
    .about = Vous faites des tas, et la carte pensée arrive au rang annoncé.
