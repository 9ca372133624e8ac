# "En ninguna tarjeta" would need "no" before the verb, which is in another message.
where-keys =
    { $key-count ->
        [0] fuera de todas las tarjetas
        [one] en la tarjeta de clave { $keys }
       *[other] en las tarjetas de claves { $keys }
    }
where-shape = en { hue.a } de la tarjeta del { $key }
