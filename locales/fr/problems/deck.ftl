deck-part-left-out = { $name } n’a pas été créé : { $why }

deck-too-many-pupils = { GROUPED($count) } élèves, c’est trop pour une seule fois
deck-year-at-a-time = la limite est de { GROUPED($most) } : procédez niveau par niveau
