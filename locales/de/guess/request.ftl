request-one-or-other = dafür ist entweder { $first } oder { $second } nötig
request-keys-are-a-scheme = Ihre Schlüssel sind ein eigenes System: lassen Sie { $omit } weg
request-list-sets-range = die Länge der Liste bestimmt den Zahlenraum: lassen Sie { $omit } weg
request-level-is-range = hier bestimmt das Niveau nur den Zahlenraum: lassen Sie { $omit } weg
request-needs-remainders = { $field } gilt nur für die Restekarten
