summary-shorter-range = le sue carte si fermano a { $max }, per stare nel foglio
summary-scheme = da 1 a { $max } su { $cards } carte, con al massimo { $fullest } numeri ciascuna
summary-span = da { $first } a { $last }
summary-then = { $first }, poi { $second }
