group-matching = Le carte gemelle
