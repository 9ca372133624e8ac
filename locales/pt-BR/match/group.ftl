group-matching = A mágica dos pares
