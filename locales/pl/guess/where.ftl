# These follow "jest" with no negation, so the first cannot be "na żadnej karcie".
where-keys =
    { $key-count ->
        [0] poza wszystkimi kartami
        [one] na karcie z kluczem { $keys }
       *[other] na kartach z kluczami { $keys }
    }
where-shape = w { hue.locative } na karcie { $key }
