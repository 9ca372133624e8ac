# “Fuori da” needs no “non” before the verb, as “su nessuna carta” would.
where-keys =
    { $key-count ->
        [0] fuori da tutte le carte
        [one] sulla carta con chiave { $keys }
       *[other] sulle carte con le chiavi { $keys }
    }
where-shape = in { hue.a } sulla carta con chiave{"\u00A0"}{ $key }
