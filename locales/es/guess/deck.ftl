deck-bases = las bases van de base2 (binary) a base16
deck-no-colours = { $scheme } no tiene tarjetas de colores
deck-colour-bases = los colores representan las cifras de las bases 3 a 7: prueba { $change }
deck-card-count =
    { $count ->
        [one] { $scheme } tiene { $count } tarjeta del 1 al { $max }
       *[other] { $scheme } tiene { GROUPED($count) } tarjetas del 1 al { $max }
    }
deck-change-range = un juego tiene de 1 a { GROUPED($most) } tarjetas: elige otro intervalo
deck-too-many-marks =
    por encima de { GROUPED($most) } hay demasiadas marcas para contarlas de cabeza
deck-too-short = estas tarjetas necesitan al menos { $least } elementos
deck-best-for-lies = usa { $change }: 15 y 63 son los que mejor resultan
deck-too-many-windows = por encima de { $most } hay demasiadas ventanas para cortarlas a mano
deck-no-primes = el 1 no está en ninguna tarjeta de primos, así que no habría tarjetas
deck-wrong-length = el sistema no admite una lista de esta longitud: { $why }

deck-key-count = un juego admite de 1 a { $most } claves, todas mayores que cero
deck-key-twice = la clave { $key } está repetida, y cada tarjeta necesita la suya
deck-keys-leave-a-gap = con estas claves no se puede formar el { GROUPED($number) }
deck-add-a-key = o añade una clave que no pase de { $most }

deck-windows-in-order = las tarjetas con ventanas no se pueden desordenar ni tienen clave que mover
deck-windows-cut-marks =
    las tarjetas con ventanas se leen por sus agujeros, que se llevarían las marcas del dorso
deck-key-lost = con la clave oculta y sin dorso marcado, nadie podría hacer el truco
deck-key-cannot-hide =
    la clave no se puede ocultar en una tarjeta ordenada, donde siempre va la primera
deck-sets-alike = los juegos ordenados serían todos iguales
deck-lone-entries =
    { $count ->
        [one] una tarjeta solo lleva «{ $entry }», así que un sí lo delata
       *[other] { $count } tarjetas llevan un solo elemento, como «{ $entry }», así que un sí lo delata
    }
deck-hides-better = con { $counts } elementos, cada tarjeta tendría al menos { $least }
deck-digits-in-title = un espectador puede tomar las cifras del título por números de la tarjeta
deck-too-large-to-picture = el juego es demasiado grande para dibujarlo o jugar con él en el folleto
deck-too-large-for-slides =
    el juego es demasiado grande para las diapositivas, así que enseña las tarjetas grandes
deck-too-large-for-a-page = las tarjetas no se podrían leer si fueran todas en una página
deck-fewer-entries = usa un juego con menos elementos
deck-no-such-secret = el { $number } no está en este juego
deck-secrets-run-to = elige un secreto del 1 al { $max }
deck-answers-ran-out = las respuestas se han acabado antes que las tarjetas
deck-answer-each = da una respuesta por línea para cada tarjeta

deck-has-no-menu = un menú enumera palabras o imágenes, y este juego tiene números
deck-give-a-list = indica { $words } o { $pictures }
deck-moduli = indica dos o más divisores, cada uno de { $least } a { $most }
deck-common-factor =
    { $first } y { $second } tienen el factor común { $factor }, así que secretos distintos darían
    las mismas respuestas
deck-remainders-repeat = estos restos solo distinguen { $most } secretos, y luego se repiten
