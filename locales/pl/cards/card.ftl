card-back = Rewers karty
