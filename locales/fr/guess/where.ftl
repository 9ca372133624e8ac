# "Sur aucune carte" would need a "ne" in every message that takes $where.
where-keys =
    { $key-count ->
        [0] en dehors de toutes les cartes
        [one] sur la carte de clé { $keys }
       *[other] sur les cartes de clés { $keys }
    }
where-shape = dans { hue.a } sur la carte du { $key }
