request-list-sets-pairs = la longitud de la lista fija el número de parejas: quita { $omit }
