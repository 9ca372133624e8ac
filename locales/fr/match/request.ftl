request-list-sets-pairs = la longueur de la liste fixe le nombre de paires : retirez { $omit }
