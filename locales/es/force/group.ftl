group-forcing = El total de la suerte
