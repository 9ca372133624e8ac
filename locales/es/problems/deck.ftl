deck-part-left-out = se ha omitido { $name }: { $why }

deck-too-many-pupils = { GROUPED($count) } alumnos son demasiados para una sola vez
deck-year-at-a-time = el límite es { GROUPED($most) }: hazlo curso por curso
