sheet-shop-leaves-windows =
    die Druckerei druckt die Fenster als graue Flächen, die Sie selbst ausschneiden
