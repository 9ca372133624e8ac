### What every trick shares.

young-why = Why does it work?
