crib-title = Mémo
