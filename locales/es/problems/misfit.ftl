misfit-title = el título no cabe en { a-card }
misfit-label = no hay sitio para { $field } en tarjetas de este tamaño
misfit-link = el código QR de este enlace sería demasiado fino para leerlo con un teléfono
misfit-shorter-link = usa un enlace más corto
misfit-giveaway = este juego y su método no caben en una tarjeta de visita plegada a { $points } pt
misfit-entry = «{ $entry }» no cabe en { a-card } a { $points } pt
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
misfit-shorten = acórtalo
misfit-shorter-list = usa una lista más corta o elementos más cortos
misfit-smaller-range = reduce { $max }
misfit-far-larger = usa un papel mucho más grande

misfit-not-poker =
    { $name ->
        [tarot] este juego no es legible en tamaño póquer, así que las tarjetas son de tamaño tarot
        [jumbo]
            este juego no es legible en tamaño póquer, así que las tarjetas son de tamaño gigante
       *[other] este juego no es legible en tamaño póquer, así que las tarjetas son de { $size }
    }
misfit-small-type = la letra de { $points } pt se lee mal: convendrían tarjetas más grandes
misfit-crib-is-a-page =
    la chuleta es demasiado larga para la cartera, así que ocupa una página entera
