request-list-sets-pairs = o tamanho da lista define o número de pares: retire { $omit }
