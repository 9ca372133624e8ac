### Faults and warnings about sheets, backs and card shops. $paper is a name or a size.

## Card shops

sheet-shop-leaves-windows = the shop will print the windows as grey panels, for you to cut out
