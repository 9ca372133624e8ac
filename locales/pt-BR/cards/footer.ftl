footer-how-to-print =
    { $sides ->
       *[one] { $paper }  ·  imprima em tamanho real
        [long-edge] { $paper }  ·  tamanho real, frente e verso, virar na borda longa
        [short-edge] { $paper }  ·  tamanho real, frente e verso, virar na borda curta
        [folded] { $paper }  ·  tamanho real; recorte, dobre no tracejado e cole
    }
footer-set = Jogo { $letters }
footer-millimetres = { $count } mm
footer-inches = { $count } pol.
footer-page = Página { $number } de { $count }
