summary-shorter-range = as cartelas param no { $max }, para caber na folha
summary-scheme = de 1 a { $max } em { $cards } cartelas de até { $fullest } números
summary-span = de { $first } a { $last }
summary-then = { $first }, depois { $second }
