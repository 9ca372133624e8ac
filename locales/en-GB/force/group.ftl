### The heading under which a form folds its further choices.

group-forcing = The lucky total
