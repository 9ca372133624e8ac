crib-title = Spickzettel
