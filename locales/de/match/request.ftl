request-list-sets-pairs =
    die Länge der Liste bestimmt die Anzahl der Paare: lassen Sie { $omit } weg
