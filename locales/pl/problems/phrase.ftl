phrase-not-two-columns =
    kolumn jest więcej niż dwie, więc każde słowo tworzy parę z samym sobą: aby słowa w parach się różniły, zostaw tylko dwie
phrase-no-mate = „{ $text }” nie ma obok siebie pary
phrase-fill-both = wypełnij obie kolumny w każdym wierszu
