### The heading under which a form folds its further choices.

group-dealing = Piles and deals
