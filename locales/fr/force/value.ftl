value-trick-force = Le total porte-bonheur
    .about =
        On entoure des nombres dans une grille. Le total est l’âge ou l’année de votre prédiction.
value-giveaway-force = Le total porte-bonheur
