footer-how-to-print =
    { $sides ->
       *[one] { $paper }  ·  drukuj bez skalowania
        [long-edge] { $paper }  ·  drukuj bez skalowania, dwustronnie, wzdłuż długiej krawędzi
        [short-edge] { $paper }  ·  drukuj bez skalowania, dwustronnie, wzdłuż krótkiej krawędzi
        [folded] { $paper }  ·  drukuj bez skalowania; wytnij, zegnij przy kreskach i sklej
    }
footer-set = Zestaw { $letters }
footer-millimetres = { $count } mm
footer-inches = { $count } in
footer-page = Strona { $number } z { $count }
