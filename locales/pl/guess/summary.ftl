summary-shorter-range = karty kończą się na { $max }, aby zmieściły się na arkuszu
summary-scheme = od 1 do { $max } na { $cards } kartach, do { $fullest } liczb na każdej
summary-span = { $first } – { $last }
summary-then = { $first }, potem { $second }
