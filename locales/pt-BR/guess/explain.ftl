explain-number = Com { $deck }, o { $secret } está { $where }.
explain-entry = Com { $deck }, { $entry } é o número { $secret } e está { $where }.
explain-no-keys = Sem chaves para multiplicar, a resposta é { $secret }.
explain-add = Some o que as respostas valem:
explain-multiply = Multiplique o que as respostas valem:
explain-in-base = Na base { $base }, { $secret } se escreve { $numeral }.
