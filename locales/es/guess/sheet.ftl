sheet-shop-leaves-windows =
    la imprenta imprimirá las ventanas como recuadros grises, que tendrás que recortar
