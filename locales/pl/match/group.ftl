group-matching = Sztuczka z parami
