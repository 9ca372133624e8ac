group-stacking = Le jeu télépathe
