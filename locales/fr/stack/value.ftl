value-trick-stack = Le jeu télépathe
    .about = On coupe, et chacun prend une carte. Vous les nommez toutes.
