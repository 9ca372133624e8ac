sheet-shop-leaves-windows = a gráfica vai imprimir as janelas em cinza, para você recortar
