field-pairs = Pary kart
    .about = Od 2 do 26. W klasycznej sztuczce jest ich pięć.
field-phrase = Zaklęcie
    .about = Po słowie na każdą parę oprócz ostatniej. Kroki z kilku słów rozdziel znakiem /.
field-count = Liczba zaklęć
field-with = Imię, dwa imiona lub okazja do wplecenia
