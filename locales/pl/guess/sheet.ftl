sheet-shop-leaves-windows = drukarnia wydrukuje okienka jako szare pola, które trzeba będzie wyciąć
