crib-title = Ściągawka
