explain-number = Mit { $deck } steht { $secret } { $where }.
explain-entry = Mit { $deck } hat „{ $entry }“ die Nummer { $secret } und steht { $where }.
explain-no-keys = Ohne Schlüssel zum Multiplizieren ist das Ergebnis { $secret }.
explain-add = Die Werte der Antworten addieren:
explain-multiply = Die Werte der Antworten multiplizieren:
explain-in-base = Zur Basis { $base } schreibt man { $secret } als { $numeral }.
