summary-between = { $first }; { $second }
summary-pages =
    { $count ->
        [one] { $count } página { $paper }
       *[other] { GROUPED($count) } páginas { $paper }
    }
summary-large-print =
    { $count ->
        [one] letra grande para un alumno
       *[other] letra grande para { $count } alumnos
    }
summary-to-print =
    { $sheets ->
        [one] una hoja { $paper }
       *[other] { $sheets } hojas { $paper }
    }
summary-sheets =
    { $cards ->
        [one]
            { $sheets ->
                [one] { $cards } tarjeta de { $size }, en { $sheets } hoja { $paper }
               *[other] { $cards } tarjeta de { $size }, en { GROUPED($sheets) } hojas { $paper }
            }
       *[other]
            { $sheets ->
                [one] { GROUPED($cards) } tarjetas de { $size }, en { $sheets } hoja { $paper }
               *[other]
                    { GROUPED($cards) } tarjetas de { $size }, en { GROUPED($sheets) } hojas
                    { $paper }
            }
    }
summary-single-cards =
    { $cards ->
        [one]
            { $pages ->
                [one] { $cards } tarjeta de { $size }, en { $pages } página
               *[other] { $cards } tarjeta de { $size }, en { GROUPED($pages) } páginas
            }
       *[other]
            { $pages ->
                [one] { GROUPED($cards) } tarjetas de { $size }, en { $pages } página
               *[other] { GROUPED($cards) } tarjetas de { $size }, en { GROUPED($pages) } páginas
            }
    }
summary-two-sided =
    { $sideways ->
        [yes]
            { $edge ->
                [short-edge] en horizontal y a doble cara, girando por el borde corto
               *[long-edge] en horizontal y a doble cara, girando por el borde largo
            }
       *[no]
            { $edge ->
                [short-edge] en vertical y a doble cara, girando por el borde corto
               *[long-edge] en vertical y a doble cara, girando por el borde largo
            }
    }
summary-type = letra de { $points } pt
summary-sets =
    { $count ->
        [one] { $count } juego
       *[other] { GROUPED($count) } juegos
    }
summary-legible-from = deberían leerse desde unos { $metres } m ({ $feet } pies)
summary-envelope =
    { $box ->
        [yes]
            { $cards ->
                [one] un estuche para { $cards } tarjeta de { $size }
               *[other] un estuche para { $cards } tarjetas de { $size }
            }
       *[no]
            { $cards ->
                [one] una funda para { $cards } tarjeta de { $size }
               *[other] una funda para { $cards } tarjetas de { $size }
            }
    }
summary-calibration =
    { $edge ->
        [short-edge]
            2 hojas { $paper }, a doble cara y girando por el borde corto: imprime la que tenga la
            misma orientación que tus tarjetas
       *[long-edge]
            2 hojas { $paper }, a doble cara y girando por el borde largo: imprime la que tenga la
            misma orientación que tus tarjetas
    }
summary-crib-not-made =
    el mago necesita también la chuleta: usa { $folder } para obtenerla junto a las tarjetas
summary-key-not-made = los tiques tienen soluciones: usa { $folder } para obtenerlas junto a ellos
summary-slides =
    { $count ->
        [one] { $count } diapositiva
       *[other] { GROUPED($count) } diapositivas
    }
summary-read-names =
    { $count ->
        [one] se ha leído { $count } nombre de { $source }: «{ $first }»
       *[other]
            se han leído { GROUPED($count) } nombres de { $source }: de «{ $first }» a «{ $last }»
    }
summary-read-words =
    { $count ->
        [one] se ha leído { $count } palabra de { $source }: «{ $first }»
       *[other]
            se han leído { GROUPED($count) } palabras de { $source }: de «{ $first }» a «{ $last }»
    }
summary-read-pictures =
    { $count ->
        [one] se ha leído { $count } imagen de { $source }: «{ $first }»
       *[other]
            se han leído { GROUPED($count) } imágenes de { $source }: de «{ $first }» a «{ $last }»
    }

summary-stock = { $count } tarjetas de { $size } en { $paper }
