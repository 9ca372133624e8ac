### The headings under which a form folds its further choices.

group-deck = What is on the cards
group-card = Size, order and backs
group-brand = Your name and logo
group-style = Heading, ink and fonts
group-sheet = Paper and cutting
group-quantity = How many
group-list = Reading your list
group-output = Files
