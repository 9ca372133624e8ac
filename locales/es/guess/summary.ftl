summary-shorter-range = sus tarjetas acaban en el { $max }, para que quepan en la hoja
summary-scheme = del 1 al { $max } en { $cards } tarjetas de hasta { $fullest } números
summary-span = de { $first } a { $last }
summary-then = { $first } y luego { $second }
