field-pairs = Paires de cartes
    .about = De 2 à 26. Le tour classique en a cinq.
field-phrase = Formule magique
    .about = Un mot par paire, sauf la dernière. Séparez par / les étapes de plusieurs mots.
field-count = Nombre de formules
field-with = Un prénom, deux prénoms ou une fête à y glisser
