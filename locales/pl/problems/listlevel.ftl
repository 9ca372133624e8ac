listlevel-unknown = „{ $text }” nie jest poziomem
listlevel-names =
    wpisz wstępny, podstawowy lub rozszerzony albo 1, 2 lub 3
listlevel-blank =
    { $count ->
        [one] nie podano poziomu, więc użyto zwykłego poziomu klasy
       *[other] nie podano poziomów, więc użyto zwykłego poziomu klasy
    }
listlevel-sets =
    1 to poziom wstępny, a 3 rozszerzony: jeśli grupa 1 jest najmocniejsza, wpisz nazwy
listlevel-read = poziomy: wstępny { $starter }, podstawowy { $core }, rozszerzony { $extension }
listlevel-everyone = każdy ma kartę pracy na każdym poziomie; z { $field } miałby tylko własną
