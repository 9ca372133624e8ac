misfit-title = el título no cabe en { a-card }
misfit-label = no hay sitio para { $field } en tarjetas de este tamaño
misfit-link = el código QR de este enlace sería demasiado fino para leerlo con un teléfono
misfit-shorter-link = usa un enlace más corto
misfit-entry = «{ $entry }» no cabe en { a-card } a { $points } pt
misfit-shorten = acórtalo
misfit-not-poker =
    { $name ->
        [tarot] este juego no es legible en tamaño póquer, así que las tarjetas son de tamaño tarot
        [jumbo]
            este juego no es legible en tamaño póquer, así que las tarjetas son de tamaño gigante
       *[other] este juego no es legible en tamaño póquer, así que las tarjetas son de { $size }
    }
misfit-crib-is-a-page =
    la chuleta es demasiado larga para la cartera, así que ocupa una página entera
misfit-giveaway = este juego y su método no caben en una tarjeta de visita plegada a { $points } pt
misfit-no-room = no hay sitio suficiente en una tarjeta de este tamaño
