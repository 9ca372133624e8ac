group-forcing = Le total porte-bonheur
