group-matching = El truco de las parejas
