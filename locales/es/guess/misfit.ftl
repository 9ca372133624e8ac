misfit-numbers =
    { $count ->
        [one] { $count } número no cabe en { a-card } a { $points } pt o más
       *[other] { GROUPED($count) } números no caben en { a-card } a { $points } pt o más
    }
misfit-words =
    { $count ->
        [one] { $count } palabra no cabe en { a-card } a { $points } pt o más
       *[other] { GROUPED($count) } palabras no caben en { a-card } a { $points } pt o más
    }
misfit-pictures =
    { $count ->
        [one] { $count } imagen no cabe en { a-card } a { $points } pt o más
       *[other] { GROUPED($count) } imágenes no caben en { a-card } a { $points } pt o más
    }
misfit-any-card =
    { GROUPED($count) } elementos de esta longitud no caben en una tarjeta a { $points } pt
misfit-shorter-list = usa una lista más corta o elementos más cortos
misfit-smaller-range = reduce { $max }
misfit-far-larger = usa un papel mucho más grande

misfit-small-type = la letra de { $points } pt se lee mal: convendrían tarjetas más grandes
