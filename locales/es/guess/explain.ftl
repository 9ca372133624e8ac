explain-number = Con { $deck }, el { $secret } está { $where }.
explain-entry = Con { $deck }, { $entry } es el número { $secret } y está { $where }.
explain-no-keys = Sin claves que multiplicar, el resultado es { $secret }.
explain-add = Suma lo que valen las respuestas:
explain-multiply = Multiplica lo que valen las respuestas:
explain-in-base = En base { $base }, el { $secret } se escribe { $numeral }.
