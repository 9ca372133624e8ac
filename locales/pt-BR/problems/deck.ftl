deck-part-left-out = { $name } ficou de fora: { $why }

deck-too-many-pupils = { GROUPED($count) } alunos são demais para uma só vez
deck-year-at-a-time = o limite é { GROUPED($most) }: faça um ano escolar por vez
