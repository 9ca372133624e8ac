summary-shorter-range = die Karten enden bei { $max }, damit sie auf das Blatt passen
summary-scheme = 1 bis { $max } auf { $cards } Karten mit bis zu { $fullest } Zahlen
summary-span = { $first } bis { $last }
summary-then = { $first }, dann { $second }
