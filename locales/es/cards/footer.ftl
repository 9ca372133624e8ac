footer-how-to-print =
    { $sides ->
       *[one] { $paper }  ·  imprimir a tamaño real
        [long-edge] { $paper }  ·  a tamaño real y a doble cara, por el borde largo
        [short-edge] { $paper }  ·  a tamaño real y a doble cara, por el borde corto
        [folded] { $paper }  ·  a tamaño real; recortar, doblar por los trazos y pegar
    }
footer-set = Juego { $letters }
footer-millimetres = { $count } mm
footer-inches = { $count } pulg.
footer-page = Página { $number } de { $count }
