sheet-shop-leaves-windows =
    l’imprimeur imprimera les fenêtres en gris : ce sera à vous de les découper
