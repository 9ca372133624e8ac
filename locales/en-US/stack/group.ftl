group-stacking = The mind-reading deck
