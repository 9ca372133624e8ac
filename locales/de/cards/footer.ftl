footer-how-to-print =
    { $sides ->
       *[one] { $paper }  ·  in Originalgröße drucken
        [long-edge] { $paper }  ·  Originalgröße, beidseitig, an der langen Kante wenden
        [short-edge] { $paper }  ·  Originalgröße, beidseitig, an der kurzen Kante wenden
        [folded] { $paper }  ·  Originalgröße; ausschneiden, an den Strichen falten, kleben
    }
footer-set = Satz { $letters }
footer-millimetres = { $count } mm
footer-inches = { $count } Zoll
footer-page = Seite { $number } von { $count }
