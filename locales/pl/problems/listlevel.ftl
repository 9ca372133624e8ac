listlevel-unknown = „{ $text }” nie jest poziomem
listlevel-unknown-size = „{ $text }” nie jest wielkością tekstu
listlevel-sizes =
    wpisz wielkość od { $least } do { $most } albo „duży”; pusta komórka oznacza zwykłą wielkość
listlevel-large =
    duży, duzy, duża, duza, duży druk, duża czcionka, powiększony, powiększona, druk powiększony, tak
listlevel-usual =
    zwykły, zwykly, zwykła, zwykla, normalny, normalna, standard, standardowy, standardowa, nie
listlevel-names =
    wpisz wstępny, podstawowy lub rozszerzony albo 1, 2 lub 3
listlevel-blank =
    { $count ->
        [one] nie podano poziomu, więc użyto zwykłego poziomu klasy
       *[other] nie podano poziomów, więc użyto zwykłego poziomu klasy
    }
listlevel-which-way = „{ $text }” można odczytać na dwa sposoby, bo nagłówek nie mówi, czy 1 to poziom najwyższy, czy najniższy
listlevel-one-is-top = jeśli 1 to najmocniejsza grupa, użyj { $change }
listlevel-three-is-top = jeśli 1 to najłatwiejszy poziom, użyj { $change }
listlevel-read = poziomy: wstępny { $starter }, podstawowy { $core }, rozszerzony { $extension }
listlevel-everyone = każdy ma kartę pracy na każdym poziomie; z { $field } miałby tylko własną
