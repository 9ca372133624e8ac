group-deck = Contenu des cartes
group-card = Format, ordre et dos
group-brand = Votre nom et votre logo
group-style = Titre, encre et polices
group-sheet = Papier et découpe
group-quantity = Quantités
group-list = Lecture de votre liste
group-output = Fichiers
