sheet-shop-leaves-windows = the shop will print the windows as gray panels, for you to cut out
