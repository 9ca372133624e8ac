### These follow "está" or "fica". "Em nenhuma cartela" would need a "não" before the verb.

where-keys =
    { $key-count ->
        [0] fora de todas as cartelas
        [1] na cartela de chave { $keys }
       *[other] nas cartelas de chaves { $keys }
    }
where-shape = em { hue.a } na cartela do { $key }
