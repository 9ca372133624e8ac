request-one-or-other = hace falta { $first } o { $second }
request-keys-are-a-scheme = tus claves ya son un sistema propio: quita { $omit }
request-list-sets-range = la longitud de la lista fija el intervalo: quita { $omit }
request-level-is-range = aquí el nivel solo elige el intervalo: quita { $omit }
request-needs-remainders = { $field } solo sirve para las tarjetas de restos
