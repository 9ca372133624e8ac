request-one-or-other = serve { $first } oppure { $second }
request-keys-are-a-scheme = le tue chiavi sono già un sistema: togli { $omit }
request-list-sets-range = l’intervallo dipende dalla lunghezza dell’elenco: togli { $omit }
request-level-is-range = qui il livello sceglie solo l’intervallo: togli { $omit }
request-needs-remainders = { $field } vale solo per le carte dei resti
