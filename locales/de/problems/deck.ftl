deck-part-left-out = { $name } wurde weggelassen: { $why }

deck-too-many-pupils = { GROUPED($count) } Lernende sind zu viele für einen Durchlauf
deck-year-at-a-time = die Grenze liegt bei { GROUPED($most) }: gehen Sie jahrgangsweise vor
