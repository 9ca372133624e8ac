value-make-pack-match = Les cartes jumelles
value-make-match-check = Vérification d’une formule
value-make-match-suggest = Des formules qui marchent
value-make-match-fit = Des formules tirées de votre texte
value-trick-match = Les cartes jumelles
    .about = On épelle une formule en choisissant les tas, et chaque carte retrouve sa jumelle.
