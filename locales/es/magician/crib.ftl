crib-title = Chuleta
