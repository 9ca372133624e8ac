request-one-or-other = il faut soit { $first }, soit { $second }
request-keys-are-a-scheme = vos clés forment déjà un système : retirez { $omit }
request-list-sets-range = la longueur de la liste fixe le plus grand nombre : retirez { $omit }
request-level-is-range = ici, le niveau ne fixe que le plus grand nombre : retirez { $omit }
request-needs-remainders = { $field } ne sert que pour les cartes des restes
