footer-how-to-print =
    { $sides ->
       *[one] { $paper }  ·  imprimer en taille réelle
        [long-edge] { $paper }  ·  imprimer en taille réelle, recto verso, bord long
        [short-edge] { $paper }  ·  imprimer en taille réelle, recto verso, bord court
        [folded] { $paper }  ·  taille réelle ; découper, plier sur les pointillés et coller
    }
footer-set = Jeu { $letters }
footer-millimetres = { $count } mm
footer-inches = { $count } po
footer-page = Page { $number } sur { $count }
