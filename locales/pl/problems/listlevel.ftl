listlevel-unknown = „{ $text }” nie jest poziomem
listlevel-names =
    wpisz starter, core lub extension albo 1, 2 lub 3; rozpoznawane są też support, expected i
    higher
listlevel-blank =
    { $count ->
        [one] nie podano poziomu, więc użyto zwykłego poziomu klasy
       *[other] nie podano poziomów, więc użyto zwykłego poziomu klasy
    }
listlevel-sets = 1 oznacza starter, a 3 extension: jeśli grupa 1 jest najmocniejsza, wpisz nazwy
listlevel-read = poziomy: starter { $starter }, core { $core }, extension { $extension }
listlevel-everyone = każdy ma kartę pracy na każdym poziomie; z { $field } miałby tylko własną
