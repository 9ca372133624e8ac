request-list-sets-pairs = il numero di coppie dipende dalla lunghezza dell’elenco: togli { $omit }
