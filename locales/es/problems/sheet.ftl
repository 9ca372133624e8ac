sheet-all-margin = un margen de { $margin } no deja nada del papel { $paper }
sheet-card-too-large =
    { $folded ->
        [yes] { a-card }, desplegada, no cabe en papel { $paper } dejando { $edge } en cada borde
       *[no] { a-card } no cabe en papel { $paper } dejando { $edge } en cada borde
    }
sheet-largest-card = hay sitio para { $change }
sheet-use-larger-paper = usa un papel más grande
sheet-too-small-for-text = el papel { $paper } es demasiado pequeño para páginas de texto
sheet-too-small-to-calibrate = el papel { $paper } es demasiado pequeño para calibrar
sheet-envelope-too-large =
    { $box ->
        [yes] el estuche desplegado mide { $size } y no cabe en papel { $paper }
       *[no] la funda desplegada mide { $size } y no cabe en papel { $paper }
    }
sheet-no-envelope = no hay funda ni estuche: { $why }
sheet-no-menu = no hay menú: { $why }
sheet-no-giveaway = no hay tarjeta de obsequio: { $why }
sheet-stock-is-fixed =
    las hojas precortadas no dejan sitio para el sangrado y tienen una sola disposición
sheet-no-footer = las tarjetas no dejan sitio para el pie de página y su regla
sheet-near-edge =
    la tinta queda a { $distance } del borde, adonde no llega la mayoría de las impresoras

sheet-too-many-pages = harían falta { GROUPED($count) } páginas
sheet-too-many-entries = se imprimirían { GROUPED($count) } elementos
sheet-ask-for-fewer = el límite es { GROUPED($most) }: pide menos copias o modelos

sheet-fold-needs-back = las tarjetas plegadas necesitan dorso
sheet-cards-need-backs = estas tarjetas necesitan dorso, porque se reparten boca abajo
sheet-no-keys-to-mark = estas cartas no tienen claves que marcar
sheet-one-sided-printer = con una impresora de una sola cara, usa { $change }
sheet-too-many-to-mark =
    los dorsos marcados distinguen { $most } tarjetas, y este juego tiene { $count }
sheet-coarse-back =
    la imagen de los dorsos tiene poca resolución, { $dpi } ppp: necesita unos { $width } ×
    { $height } píxeles
sheet-cropped-back = se recorta el { $percent } % de la imagen de los dorsos para llenar { $size }
sheet-use-as-logo = para conservarla entera, indícala en { $field }
sheet-offset-too-large = el desplazamiento de los dorsos pasa de { $most }
sheet-calibrate = mídelo con la hoja de { $sheet }

sheet-no-template = la imprenta no tiene plantilla para { a-card }
sheet-past-cricut = esto ocupa { $size }, y una Cricut solo imprime y corta { $area }
sheet-smaller-for-cricut = para una Cricut, elige tarjetas más pequeñas
sheet-pictures-for-cricut = esto lleva imágenes, y el programa de Cricut no admite SVG con imágenes
sheet-print-then-cut =
    para una Cricut, genera archivos PNG y deja que trace el contorno de cada tarjeta
sheet-shop-needs-back = una imprenta imprime las dos caras de cada tarjeta
