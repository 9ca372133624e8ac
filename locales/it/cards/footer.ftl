footer-how-to-print =
    { $sides ->
       *[one] { $paper }  ·  stampa a dimensioni effettive
        [long-edge] { $paper }  ·  dimensioni effettive, fronte-retro sul lato lungo
        [short-edge] { $paper }  ·  dimensioni effettive, fronte-retro sul lato corto
        [folded] { $paper }  ·  dimensioni effettive; ritaglia, piega sui trattini e incolla
    }
footer-set = Mazzo { $letters }
footer-millimetres = { $count } mm
footer-inches = { $count } in
footer-page = Pagina { $number } di { $count }
