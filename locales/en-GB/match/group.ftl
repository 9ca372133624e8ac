### The headings under which a form folds its further choices.

group-matching = The matching trick
