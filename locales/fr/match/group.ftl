group-matching = Les cartes jumelles
