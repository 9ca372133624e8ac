### What every trick shares.

crib-title = Crib
