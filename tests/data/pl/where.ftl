where-keys =
    { $key-count ->
        [one] na karcie z kluczem { $keys }
       *[other] na kartach z kluczami { $keys }
    }
where-shape = w { hue.locative } na karcie { $key }
