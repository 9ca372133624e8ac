deck-part-left-out = il file { $name } è stato omesso: { $why }

deck-too-many-pupils = { GROUPED($count) } alunni sono troppi in una volta sola
deck-year-at-a-time = il limite è { GROUPED($most) }: fai poche classi alla volta
