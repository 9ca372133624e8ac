crib-title = Crib sheet
