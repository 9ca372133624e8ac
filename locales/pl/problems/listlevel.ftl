listlevel-unknown = „{ $text }” nie jest poziomem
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
