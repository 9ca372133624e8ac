### These are dative, so they go with "stehen" or "finden", and not with "gehören".

where-keys =
    { $key-count ->
        [0] auf keiner Karte
        [one] auf der Karte mit dem Schlüssel { $keys }
       *[other] auf den Karten mit den Schlüsseln { $keys }
    }
where-shape = auf der { $key }er-Karte { hue.in }
