explain-number = { CAPITAL($deck) }: liczba { $secret } jest { $where }.
explain-entry = { CAPITAL($deck) }: { $entry } to numer { $secret }, który jest { $where }.
explain-no-keys = Nie ma kluczy do pomnożenia, więc wynik to { $secret }.
explain-add = Dodaj wartości odpowiedzi:
explain-multiply = Pomnóż wartości odpowiedzi:
explain-in-base = W systemie o podstawie { $base } liczba { $secret } ma zapis { $numeral }.
