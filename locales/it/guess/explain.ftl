explain-number = Con { $deck }, { $secret } è { $where }.
explain-entry = Con { $deck }, «{ $entry }» è il numero { $secret } e si trova { $where }.
explain-no-keys = Senza chiavi da moltiplicare, la risposta è { $secret }.
explain-add = Somma i valori delle risposte:
explain-multiply = Moltiplica i valori delle risposte:
explain-in-base = In base { $base }, { $secret } si scrive { $numeral }.
