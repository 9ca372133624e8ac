### The heading under which a form folds its further choices.

group-stacking = The mind-reading pack
